//! Gives a new file all that decides who can open an old one.

use std::collections::BTreeSet;
use std::fs::{File, Metadata};
use std::io;
use std::os::unix::fs::{MetadataExt, fchown};
use std::path::Path;

use xattr::FileExt;

/// Gives `new` the owner, group, attributes and permissions of the `old` file at `path`.
///
/// Only what differs is set, since a USB stick or a network folder lets none of it be set.
pub(super) fn copy(path: &Path, old: &Metadata, new: &File) -> io::Result<()> {
    let fresh = new.metadata()?;
    if (fresh.uid(), fresh.gid()) != (old.uid(), old.gid()) {
        fchown(new, Some(old.uid()), Some(old.gid()))?;
    }
    copy_attributes(path, new)?;
    if new.metadata()?.mode() != old.mode() {
        new.set_permissions(old.permissions())?;
    }
    Ok(())
}

/// Makes the extended attributes of `new`, of which the ACL is one, those of the file at `path`.
fn copy_attributes(path: &Path, new: &File) -> io::Result<()> {
    // A disk that cannot list them has none. The new file may have some from its folder.
    let lists = [xattr::list(path), new.list_xattr()];
    let names: BTreeSet<_> = lists.into_iter().flatten().flatten().collect();
    for name in names {
        match xattr::get(path, &name)? {
            same if same == new.get_xattr(&name)? => {}
            Some(value) => new.set_xattr(&name, &value)?,
            None => new.remove_xattr(&name)?,
        }
    }
    Ok(())
}
