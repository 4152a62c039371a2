//! The drawing's way in and out: files, the crash copy, the clipboard and the printer.

mod answer_key;
mod character;
mod chooser;
mod clipboard;
mod document;
mod gallery;
mod gallery_dialog;
mod insert;
mod paste;
mod print;
mod print_panel;
mod recent;
mod recovery_bar;
mod starters;
