//! Empty, as only the dependency is used.
