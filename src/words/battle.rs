//! The words of Battle.
