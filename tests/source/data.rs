//! Reads the files that tell the desktop about Recreio, which hold their own translations.

use crate::files::{File, read_all};

/// The keys of a menu entry, and the XML elements, whose text users see.
const KEYS: [&str; 4] = ["Name", "GenericName", "Comment", "Keywords"];
const ELEMENTS: [&str; 5] = ["name", "summary", "developer_name", "p", "comment"];

/// The menu entry, the AppStream metadata and the MIME type.
pub(crate) fn files() -> impl Iterator<Item = File> {
    ["desktop", "xml"]
        .into_iter()
        .flat_map(|extension| read_all("data", extension))
}

/// The texts of `file` in `language`, or else the English ones.
pub(crate) fn texts(file: &File, language: Option<&str>) -> Vec<String> {
    if let Ok(xml) = roxmltree::Document::parse(&file.text) {
        return (xml.descendants())
            .filter(|node| ELEMENTS.contains(&node.tag_name().name()))
            .filter(|node| node.attribute((roxmltree::NS_XML_URI, "lang")) == language)
            .filter_map(|node| Some(node.text()?.to_owned()))
            .collect();
    }
    let suffix = language.map(|code| format!("[{code}]")).unwrap_or_default();
    (file.text.lines())
        .filter_map(|line| line.split_once('='))
        .filter(|(key, _)| {
            key.strip_suffix(&suffix)
                .is_some_and(|key| KEYS.contains(&key))
        })
        .map(|(_, text)| text.to_owned())
        .collect()
}

#[test]
fn the_metadata_lists_this_release() {
    let metadata = &read_all("data/io.github.recreio.Recreio.metainfo.xml", "xml")[0];
    let release = format!("<release version=\"{}\"", env!("CARGO_PKG_VERSION"));
    assert!(metadata.text.contains(&release));
}
