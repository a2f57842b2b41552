//! A flag whose value is one of some names.

use clap::builder::{PossibleValuesParser, TypedValueParser};

pub fn one_of<T>(choices: Vec<(&'static str, T)>) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(choices.iter().map(|&(name, _)| name)).try_map(move |chosen| {
        let choice = choices.iter().find(|&&(name, _)| name == chosen);
        choice.map(|&(_, value)| value).ok_or("no such name")
    })
}
