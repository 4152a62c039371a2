//! The formats that a drawing is saved in, and the names that their files get.

use std::path::{Path, PathBuf};

/// A format that a drawing can be saved in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileFormat {
    Recreio,
    Png,
    Jpeg,
    Bmp,
    Pdf,
    Svg,
}

impl FileFormat {
    pub(crate) const ALL: [Self; 6] = [
        Self::Recreio,
        Self::Png,
        Self::Jpeg,
        Self::Bmp,
        Self::Pdf,
        Self::Svg,
    ];

    /// Its extensions, the usual one first.
    pub(crate) fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Recreio => &["recreio"],
            Self::Png => &["png"],
            Self::Jpeg => &["jpg", "jpeg"],
            Self::Bmp => &["bmp"],
            Self::Pdf => &["pdf"],
            Self::Svg => &["svg"],
        }
    }

    /// The format that the extension of `path` names, in either case.
    pub(crate) fn of_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        let has_it = |format: &Self| {
            format
                .extensions()
                .iter()
                .any(|known| extension.eq_ignore_ascii_case(known))
        };
        Self::ALL.into_iter().find(has_it)
    }

    /// Whether it holds only the pixels that are seen.
    pub(crate) fn is_flat(self) -> bool {
        matches!(self, Self::Png | Self::Jpeg | Self::Bmp)
    }

    /// Whether Recreio can open it again. If not, saving in it is only an export.
    pub(crate) fn can_reopen(self) -> bool {
        !matches!(self, Self::Pdf | Self::Svg)
    }
}

/// The name of `path` without its extension, which the format chosen in the dialog then gives.
pub(crate) fn suggested_name(path: &Path) -> String {
    let stem = path
        .file_stem()
        .filter(|stem| !has_extension(Path::new(stem)));
    stem.or(path.file_name())
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

/// Whether `path` ends in an extension. The end of “Aula 3.2” is none.
fn has_extension(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    extension.starts_with(|first: char| first.is_ascii_alphabetic()) && !extension.contains(' ')
}

/// `typed`, with the extension of `format` if it has none.
pub(crate) fn with_extension(typed: &Path, format: FileFormat) -> PathBuf {
    if has_extension(typed) {
        return typed.to_owned();
    }
    with_added_extension(typed, format)
}

/// `typed`, followed by the extension of `format` unless it ends in that.
pub(crate) fn with_own_extension(typed: &Path, format: FileFormat) -> PathBuf {
    if FileFormat::of_path(typed) == Some(format) {
        return typed.to_owned();
    }
    with_added_extension(typed, format)
}

/// `typed`, followed by the extension of `format`.
fn with_added_extension(typed: &Path, format: FileFormat) -> PathBuf {
    let mut path = typed.as_os_str().to_owned();
    if !path.as_encoded_bytes().ends_with(b".") {
        path.push(".");
    }
    path.push(format.extensions().first().copied().unwrap_or_default());
    path.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_suggested_name_leads_back_to_the_same_file() {
        for name in ["casa.jpg", "Aula 3.2.jpg", "casa.final.jpg"] {
            let suggested = suggested_name(Path::new(name));
            assert_eq!(
                with_extension(Path::new(&suggested), FileFormat::Jpeg),
                Path::new(name)
            );
        }
    }

    #[test]
    fn only_a_name_with_no_extension_is_given_one() {
        let named = |typed| with_extension(Path::new(typed), FileFormat::Jpeg);
        let cases = [
            ("casa", "casa.jpg"),
            ("casa.", "casa.jpg"),
            ("Aula 3.2", "Aula 3.2.jpg"),
            ("casa.BMP", "casa.BMP"),
            ("casa.xyz", "casa.xyz"),
        ];
        for (typed, expected) in cases {
            assert_eq!(named(typed), Path::new(expected));
        }
    }
}
