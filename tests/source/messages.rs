//! Finds the translatable messages, which the xgettext of Debian 12 cannot do in Rust.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{TokenStream, TokenTree};

use crate::data;
use crate::files::{File, is, read_all, split_at_commas};

const TEMPLATE_HEADER: &str = r#"# Made by scripts/update-translations.
msgid ""
msgstr ""
"Project-Id-Version: recreio\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"#;

/// A message in English. The parts that it does not have are empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Message {
    pub(crate) context: String,
    pub(crate) text: String,
    pub(crate) plural: String,
}

/// The messages of some files.
#[derive(Default)]
pub(crate) struct Messages {
    /// Each message, with the files that use it.
    pub(crate) files: BTreeMap<Message, BTreeSet<String>>,
    /// The uses of gettext whose message cannot be known.
    pub(crate) unreadable: Vec<String>,
    /// The messages in order of first use, which keeps related ones together.
    order: Vec<Message>,
}

impl Messages {
    /// The messages of the whole program.
    pub(crate) fn of_project() -> Self {
        let mut messages = Self::default();
        for file in read_all("resources", "ui") {
            messages.add_layout(&file);
        }
        for file in data::files() {
            for text in data::texts(&file, None) {
                messages.add(
                    &file,
                    Message {
                        text,
                        ..Message::default()
                    },
                );
            }
        }
        for file in read_all("src", "rs") {
            if !file.path.ends_with("src/i18n.rs") {
                messages.add_code(&file, file.tokens());
            }
        }
        messages
    }

    /// Adds the translatable texts of a `.ui` file.
    pub(crate) fn add_layout(&mut self, file: &File) {
        let layout = roxmltree::Document::parse(&file.text)
            .unwrap_or_else(|error| panic!("{}: {error}", file.path.display()));
        for node in layout.descendants() {
            if matches!(
                node.attribute("translatable"),
                Some("yes" | "true" | "True" | "1")
            ) {
                let context = node.attribute("context").unwrap_or_default().into();
                let text = node.text().unwrap_or_default().into();
                self.add(
                    file,
                    Message {
                        context,
                        text,
                        ..Message::default()
                    },
                );
            }
        }
    }

    /// Adds the messages in `code`. Going by tokens, it sees into macros and attributes.
    pub(crate) fn add_code(&mut self, file: &File, code: TokenStream) {
        let mut tokens = code.into_iter().peekable();
        while let Some(token) = tokens.next() {
            if let TokenTree::Group(group) = &token {
                self.add_code(file, group.stream());
            } else if is(&token, "use") && !tokens.peek().is_some_and(|next| is(next, "<")) {
                // An import, and not the `use<>` of a function's result.
                tokens.find(|token| is(token, ";"));
            } else if ["gettext", "ngettext", "pgettext"]
                .iter()
                .any(|name| is(&token, name))
            {
                match message_of_call(&token, tokens.peek()) {
                    Some(message) => self.add(file, message),
                    None => self.unreadable.push(format!(
                        "{}:{}: `{token}` must be called with literal strings",
                        file.path.display(),
                        token.span().start().line
                    )),
                }
            }
        }
    }

    /// Notes that `file` uses `message`.
    fn add(&mut self, file: &File, message: Message) {
        if !self.files.contains_key(&message) {
            self.order.push(message.clone());
        }
        self.files
            .entry(message)
            .or_default()
            .insert(file.path.display().to_string());
    }

    /// The text of `po/recreio.pot`. It has no line numbers, so moving code leaves it alone.
    pub(crate) fn template(&self) -> String {
        let mut lines = vec![TEMPLATE_HEADER.trim_end().to_owned()];
        for message in &self.order {
            lines.push(String::new());
            lines.extend(self.files[message].iter().map(|file| format!("#: {file}")));
            if !message.context.is_empty() {
                lines.push(format!("msgctxt {}", quote(&message.context)));
            }
            lines.push(format!("msgid {}", quote(&message.text)));
            if message.plural.is_empty() {
                lines.push("msgstr \"\"".into());
            } else {
                lines.push(format!("msgid_plural {}", quote(&message.plural)));
                lines.push("msgstr[0] \"\"\nmsgstr[1] \"\"".into());
            }
        }
        lines.join("\n") + "\n"
    }
}

/// The message that `function` is called with, if it is called and with literals.
fn message_of_call(function: &TokenTree, arguments: Option<&TokenTree>) -> Option<Message> {
    let TokenTree::Group(arguments) = arguments? else {
        return None;
    };
    let mut literals = split_at_commas(arguments.stream())
        .into_iter()
        .map(|argument| {
            let literal = syn::parse2::<syn::LitStr>(argument.into_iter().collect());
            literal.ok().map(|literal| literal.value())
        });
    let mut message = Message::default();
    if is(function, "pgettext") {
        message.context = literals.next()??;
    }
    message.text = literals.next()??;
    if is(function, "ngettext") {
        message.plural = literals.next()??;
    }
    Some(message)
}

/// `text` as a string of a PO file.
fn quote(text: &str) -> String {
    let escapes = [('\\', r"\\"), ('"', r#"\""#), ('\n', r"\n"), ('\t', r"\t")];
    let escaped = escapes
        .iter()
        .fold(text.to_owned(), |text, (from, to)| text.replace(*from, to));
    format!("\"{escaped}\"")
}
