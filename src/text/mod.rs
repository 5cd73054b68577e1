//! What a player reads. It is a key and arguments until it is drawn, and only then a language's words.

#[cfg(translations)]
mod catalogue;
mod language;
mod message;

pub use language::Language;
pub use message::{Argument, Message};

/// A [`Message`] from its key in `assets/text/en.json` and its arguments. One named `count` chooses
/// the plural.
///
/// ```
/// assert_eq!(clew::msg!("steps", count = 1_u32).to_string(), "1 step");
/// ```
#[macro_export]
macro_rules! msg {
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::Message::new($key)$(.with(stringify!($name), $crate::msg!(@value $name $($value)?)))*
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
