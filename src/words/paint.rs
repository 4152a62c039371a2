//! The words of Paint.
