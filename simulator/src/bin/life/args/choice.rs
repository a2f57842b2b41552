//! Parsing a flag whose value is a name from a list.

use clap::builder::{PossibleValuesParser, TypedValueParser};

/// A parser that accepts the names in `choices`, and gives the value beside the name.
pub fn one_of<T>(choices: Vec<(&'static str, T)>) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(choices.iter().map(|&(name, _)| name)).try_map(move |chosen| {
        let choice = choices.iter().find(|&&(name, _)| name == chosen);
        choice.map(|&(_, value)| value).ok_or("no such name")
    })
}
