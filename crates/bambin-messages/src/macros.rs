//! The ways to build a message. Each fails to compile unless it agrees with the Fluent files.

/// A [`Message`](crate::Message), from its key and exactly the arguments that it uses.
///
/// `name` alone is short for `name = name`.
///
/// ```
/// let limit = 3;
/// bambin_messages::message!("file-too-large", file = "a.scm", limit);
/// ```
///
/// ```compile_fail,E0080
/// bambin_messages::message!("file-too-big", file = "a.scm", limit = 3);
/// ```
///
/// ```compile_fail,E0080
/// bambin_messages::message!("file-too-large", file = "a.scm");
/// ```
///
/// ```compile_fail,E0080
/// bambin_messages::message!("file-too-large", file = "a.scm", size = 3);
/// ```
#[macro_export]
macro_rules! message {
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        $crate::message!(@check $key $($name)*);
        $crate::Message {
            key: $key,
            arguments: ::std::vec![
                $((stringify!($name), $crate::Argument::from($crate::message!(@value $name $($value)?)))),*
            ],
        }
    }};
    (@check $key:literal $($name:ident)*) => {
        const _: () = {
            assert!($crate::exists($key), concat!("no message has the key ", $key));
            assert!(
                $crate::takes($key, &[$(stringify!($name)),*]),
                concat!("these are not the arguments of ", $key),
            );
        };
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// The [`MessageKey`](crate::MessageKey) of a message that has no argument.
#[macro_export]
macro_rules! key {
    ($key:literal) => {{
        $crate::message!(@check $key);
        $crate::MessageKey::unchecked($key)
    }};
}

/// An [`Error`](crate::Error), from its code and then what [`message!`] takes.
#[macro_export]
macro_rules! error {
    ($code:expr, $($message:tt)+) => {
        $crate::Error::new($code, $crate::message!($($message)+))
    };
}
