//! The Scheme sources that ship inside Bambin.
