//! Pasting shapes, a picture, or a file that was copied in the file manager.

use std::iter;

use gtk::prelude::*;
use gtk::{gdk, gio, glib};

use crate::base::i18n::gettext;
use crate::base::messages::not_a_local_file;
use crate::codec::Format;
use crate::paint::files::{Artwork, OpenError, format};
use crate::paint::render::Detail;
use crate::paint::ui::PaintPage;
use crate::widgets::dialogs;

/// The ways in which file managers list what was copied: a URI on each line.
const FILE_LISTS: [&str; 2] = ["text/uri-list", "x-special/gnome-copied-files"];

impl PaintPage {
    /// Pastes whatever the clipboard holds, or says why it cannot.
    pub(in crate::paint::ui) async fn paste(&self) {
        let Some((bytes, mime_type)) = read(&self.clipboard()).await else {
            return self.toast(&gettext("There is no shape or picture to paste."));
        };
        if !FILE_LISTS.contains(&mime_type) {
            let decode = move || Artwork::from_bytes(bytes.to_vec(), Detail::Overview);
            return self.paste_artwork(decode).await;
        }
        let list = String::from_utf8_lossy(&bytes);
        let uris = list
            .split(['\r', '\n', '\0'])
            .filter(|line| line.contains("://"));
        let mut paths = uris.filter_map(|uri| gio::File::for_uri(uri).path());
        let Some(path) = paths.next() else {
            let cause = not_a_local_file();
            return dialogs::tell(self, &gettext("Could not paste"), &cause).await;
        };
        if paths.next().is_some() {
            self.toast(&gettext(
                "Only the first file is pasted. Copy one at a time.",
            ));
        }
        self.paste_artwork(move || Artwork::open(&path, Detail::Overview))
            .await;
    }

    /// Adds to the drawing what `open` gives, on a worker thread.
    async fn paste_artwork(
        &self,
        open: impl FnOnce() -> Result<Artwork, OpenError> + Send + 'static,
    ) {
        let heading = gettext("Could not paste");
        let Some(drawing) = self.import(heading, open, Artwork::for_pasting).await else {
            return;
        };
        self.close_cards();
        let canvas = self.canvas();
        let visible = canvas.view().visible();
        canvas.edit(|editor| editor.paste_drawing(&drawing, visible));
    }
}

/// The clipboard's shapes, picture or list of files, and its media type.
async fn read(clipboard: &gdk::Clipboard) -> Option<(glib::Bytes, &'static str)> {
    // Some programs answer with what they have, whichever type is asked for.
    let mime_type = iter::once(format::MIME_TYPE)
        .chain(Format::ALL.map(Format::mime_type))
        .chain(FILE_LISTS)
        .find(|wanted| clipboard.formats().contain_mime_type(wanted))?;
    let (stream, _) = clipboard
        .read_future(&[mime_type], glib::Priority::DEFAULT)
        .await
        .ok()?;
    let memory = gio::MemoryOutputStream::new_resizable();
    let close_both =
        gio::OutputStreamSpliceFlags::CLOSE_SOURCE | gio::OutputStreamSpliceFlags::CLOSE_TARGET;
    memory
        .splice_future(&stream, close_both, glib::Priority::DEFAULT)
        .await
        .ok()?;
    Some((memory.steal_as_bytes(), mime_type))
}
