//! Commands that are printed for a POSIX shell to run.

pub mod flags;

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

/// Spells `items` so that gcloud reads them back as a list, whatever they contain.
pub fn join_list(items: &[String]) -> String {
    let is_unused = |separator: &String| items.iter().all(|item| !item.contains(separator));
    let short = [";", ":", "|"].map(str::to_owned).into_iter();
    let separator = short.chain(std::iter::repeat_with(|| format!("<{}>", fastrand::u64(..)))).find(is_unused);
    let separator = separator.unwrap_or_default();
    items.iter().fold(format!("^{separator}^"), |text, item| text + item + &separator)
}
