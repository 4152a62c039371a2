//! Rules of marks.
