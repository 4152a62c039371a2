//! The words of Maze: its menus, its counters and what a screen reader is told.

mod advice;
pub(crate) mod calendar;
mod captions;
pub(crate) mod editor;
mod errors;
mod instructions;
mod keys;
mod menus;
pub(crate) mod packs;
mod progress;
pub(crate) mod results;
mod spoken;

pub(crate) use advice::advice;
pub(crate) use captions::{blocks, caption, level, numbered_title, score, seed, tip, title};
pub(crate) use errors::load_error;
pub(crate) use instructions::{Subject, rules};
pub(crate) use keys::{KeyHelp, key_guide, key_name, number_keys};
pub(crate) use menus::{
    ending, heading, item, item_detail, motto, question, seed_prompt, seed_tip, subheading,
};
pub(crate) use progress::{
    award, best, best_total, progress_error, progress_set_aside, stars_rule,
};
pub(crate) use spoken::{blocked, details, place, summary};
