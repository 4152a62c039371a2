//! Words for what goes wrong with a file.

use std::io::{self, ErrorKind};
use std::path::Path;

use rustix::io::Errno;

use crate::base::i18n::{fill, gettext};
use crate::base::storage::{InPlaceError, NotAFile, StoredFileError};

/// Why reading or writing a file failed, as a sentence.
pub(crate) fn file_error(error: &io::Error) -> String {
    match error.get_ref() {
        Some(inner) if inner.is::<NotAFile>() => Some(gettext("That is not an ordinary file.")),
        Some(inner) => inner.downcast_ref().map(in_place_error),
        None => Errno::from_io_error(error).and_then(numbered_error),
    }
    .unwrap_or_else(|| kind_of_error(error))
}

/// Why one of Recreio's own files was not used, as a sentence.
pub(crate) fn stored_file_error(error: &StoredFileError) -> String {
    match error {
        StoredFileError::Newer => {
            gettext("Its file is from a newer version of Recreio, and is left as it is.")
        }
        StoredFileError::File(error) => file_error(error),
    }
}

/// That one of Recreio's own files was damaged, and is now at `path`.
pub(crate) fn file_set_aside(path: &Path) -> String {
    let template =
        gettext("Its file is damaged. It was kept as “{path}”, and a new one takes its place.");
    fill(&template, &[("path", &one_line(&path.to_string_lossy()))])
}

/// The words for the errors that no [`ErrorKind`] tells apart.
fn numbered_error(number: Errno) -> Option<String> {
    Some(match number {
        Errno::NAMETOOLONG => gettext("The name is too long. Try a shorter one."),
        Errno::ILSEQ => bad_name(),
        Errno::IO | Errno::NODEV | Errno::NXIO | Errno::NOMEDIUM => {
            gettext("The disk does not answer. It may have been unplugged, or be damaged.")
        }
        Errno::HOSTDOWN => no_network(),
        Errno::LOOP => gettext("That is a link that goes round in a circle."),
        Errno::MFILE | Errno::NFILE => gettext("Too many files are open. Close some programs."),
        _ => return None,
    })
}

/// The words for the kind of `error`.
fn kind_of_error(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => gettext(
            "There is no such file or folder. It may have been moved, or its disk unplugged.",
        ),
        ErrorKind::PermissionDenied => gettext("You do not have permission for that."),
        ErrorKind::ReadOnlyFilesystem => gettext("The disk is read-only."),
        ErrorKind::StorageFull => gettext("There is no room left on the disk."),
        ErrorKind::QuotaExceeded => gettext("You have used up your share of this disk."),
        ErrorKind::FileTooLarge => gettext("This disk does not take a file that large."),
        ErrorKind::IsADirectory => gettext("That is a folder, not a file."),
        // Making a folder where a file already is gives the second.
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => {
            gettext("Part of that path is a file, not a folder.")
        }
        // The first is how a USB stick or a Windows share refuses a name.
        ErrorKind::InvalidInput | ErrorKind::InvalidFilename => bad_name(),
        ErrorKind::ResourceBusy | ErrorKind::ExecutableFileBusy => {
            gettext("Another program is using the file.")
        }
        ErrorKind::Unsupported => {
            gettext("This disk or folder does not allow that. Try another one.")
        }
        ErrorKind::OutOfMemory => gettext("The computer has too little memory for that."),
        ErrorKind::StaleNetworkFileHandle
        | ErrorKind::NotConnected
        | ErrorKind::ConnectionAborted
        | ErrorKind::ConnectionRefused
        | ErrorKind::ConnectionReset
        | ErrorKind::HostUnreachable
        | ErrorKind::NetworkDown
        | ErrorKind::NetworkUnreachable
        | ErrorKind::TimedOut => no_network(),
        _ => fill(
            &gettext("The system gave this error: {cause}."),
            &[("cause", error)],
        ),
    }
}

/// That the file's name is the trouble.
fn bad_name() -> String {
    gettext("This disk does not accept that name. Try one without signs such as : ? * \" < > |")
}

/// That a folder on another computer is out of reach.
fn no_network() -> String {
    gettext("The connection to the folder was lost. Check the network or the cable.")
}

/// Why a file was not written in place, and what became of it.
fn in_place_error(error: &InPlaceError) -> String {
    match error {
        InPlaceError::NoCopy(cause) => fill(
            &gettext(
                "The old file was left as it was, since no safety copy of it could be made. {cause}",
            ),
            &[("cause", &file_error(cause))],
        ),
        InPlaceError::NotRestored { cause, copy } => fill(
            &gettext(
                "{cause} The old file could not be put back, but a copy of it is safe in {path}",
            ),
            &[
                ("cause", &file_error(cause)),
                ("path", &one_line(&copy.to_string_lossy())),
            ],
        ),
    }
}

/// What to do with something that has an address, but is no file on this computer.
pub(crate) fn not_a_local_file() -> String {
    gettext(
        "Recreio does not open web addresses. Save the picture in a folder first, and then open that file.",
    )
}

/// `text` with control characters made visible, so a file's or peer's name stays on its line.
pub(crate) fn one_line(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::base::storage;

    #[test]
    fn each_error_of_the_system_is_worded_as_what_it_is() {
        for (number, words) in [
            (Errno::INVAL, "does not accept that name"),
            (Errno::ILSEQ, "does not accept that name"),
            (Errno::NAMETOOLONG, "name is too long"),
            (Errno::FBIG, "a file that large"),
            (Errno::DQUOT, "your share"),
            (Errno::NOSPC, "no room"),
            (Errno::IO, "unplugged"),
            (Errno::NODEV, "unplugged"),
            (Errno::NOTCONN, "connection"),
            (Errno::STALE, "connection"),
            (Errno::OPNOTSUPP, "does not allow"),
            (Errno::LOOP, "circle"),
        ] {
            let said = file_error(&number.into());
            assert!(said.contains(words), "{number}: {said}");
        }
    }

    #[test]
    fn only_a_device_or_a_pipe_is_called_no_ordinary_file() {
        let error = storage::ordinary_file(Path::new("/dev/null")).unwrap_err();
        assert_eq!(file_error(&error), "That is not an ordinary file.");
    }

    #[test]
    fn old_content_that_was_not_put_back_is_said_to_be_where_it_is() {
        let (cause, copy) = (Errno::NOSPC.into(), "/safe/a.png".into());
        let said = file_error(&io::Error::other(InPlaceError::NotRestored { cause, copy }));
        assert!(
            said.contains("no room") && said.ends_with("/safe/a.png"),
            "{said}"
        );
    }
}
