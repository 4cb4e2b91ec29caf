//! Our own service, and the rules that keep every operation a row of the one table.

mod calls;
mod guards;
mod table;
