//! Commands that are printed for a POSIX shell to run.

use crate::output::is_plain_in_shell;

/// One word of the shell. A flag's name stays outside the quotes, for the reader.
pub fn quote(word: &str) -> String {
    let is_plain = |text: &str| text.chars().all(is_plain_in_shell);
    if !word.is_empty() && is_plain(word) {
        return word.to_owned();
    }
    let (flag, value) = word.split_at(word.find('=').map(|at| at + 1).filter(|&at| is_plain(&word[..at])).unwrap_or(0));
    format!("{flag}'{}'", value.replace('\'', r"'\''"))
}
