//! Everything that users read, in English and Korean, one file a topic.
//!
//! A phrase is a method of [`Lang`] declared with both of its texts, so a missing translation
//! does not compile.

/// Declares `name(arguments) => "English", "Korean";`. Both texts are format strings.
macro_rules! phrases {
    ($($name:ident($($argument:ident: $type:ty),*) => $en:literal, $ko:literal;)*) => {
        impl $crate::wording::Lang {
            $(pub(crate) fn $name(self, $($argument: $type),*) -> String {
                say!(self, $en, $ko)
            })*
        }
    };
}

/// Formats the English or the Korean text, with the variables that are in scope.
macro_rules! say {
    ($lang:expr, $en:literal, $ko:literal $(,)?) => {
        $lang.pick(format_args!($en), format_args!($ko)).to_string()
    };
}

#[cfg(feature = "engine")]
mod causes;
#[cfg(feature = "engine")]
mod command;
#[cfg(feature = "engine")]
mod complaints;
#[cfg(feature = "engine")]
mod fix;
#[cfg(feature = "engine")]
mod groups;
#[cfg(feature = "cli")]
mod help;
mod input;
#[cfg(feature = "engine")]
mod judging;
#[cfg(feature = "engine")]
mod mistakes;
#[cfg(feature = "engine")]
mod post;
#[cfg(feature = "engine")]
mod rules;
#[cfg(feature = "engine")]
mod snake;
#[cfg(feature = "engine")]
mod start;
#[cfg(feature = "engine")]
mod trouble;
#[cfg(feature = "engine")]
mod views;
#[cfg(feature = "engine")]
mod walkthrough;
#[cfg(all(feature = "web", target_arch = "wasm32"))]
pub mod web;

#[cfg(feature = "engine")]
pub(crate) use post::Step;
#[cfg(feature = "engine")]
pub(crate) use views::{Origin, Voice};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub(crate) enum Lang {
    #[cfg_attr(
        not(feature = "engine"),
        expect(dead_code, reason = "only the command speaks Korean")
    )]
    Ko,
    En,
}

impl Lang {
    pub fn pick<T>(self, en: T, ko: T) -> T {
        match self {
            Self::En => en,
            Self::Ko => ko,
        }
    }
}
