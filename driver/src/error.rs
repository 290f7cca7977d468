//! Errors as people read them: the cause, the place with its line quoted, and what to do.

use std::any::Any;
use std::fmt;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use tensorc_dialects::ErrorKind;

use crate::Model;

const LONGEST_MESSAGE: usize = 900;
const LONGEST_HELP: usize = 400;
const MOST_LINES: usize = 6;
/// The bytes of a line to quote on each side of the place.
const CONTEXT: usize = 160;

/// Why a model could not be compiled. It prints as a whole report.
#[derive(Clone, Debug)]
pub struct Error {
    inner: tensorc_dialects::Error,
    /// Part of the line at fault, and where the fault is in it.
    quote: Option<(String, usize)>,
}

impl Error {
    /// Whether it is tensorc's own fault.
    pub fn is_bug(&self) -> bool {
        self.inner.kind == ErrorKind::Bug
    }

    /// The file, line and column at fault. In an ONNX model the file also names the node, and the numbers are 0.
    #[doc(hidden)]
    pub fn location(&self) -> Option<(&str, u32, u32)> {
        self.inner.positions.first().map(|place| (&place.file[..], place.line, place.column))
    }

    /// Whether an argument's sizes are open, and nothing gives them.
    pub(crate) fn lacks_sizes(&self) -> bool {
        self.inner.message.contains(tensorc_importers::OPEN_SHAPE)
    }

    pub(crate) fn into_inner(self) -> tensorc_dialects::Error {
        self.inner
    }

    pub(crate) fn in_model(mut inner: tensorc_dialects::Error, model: &Model) -> Self {
        let place = inner.positions.first_mut().filter(|place| place.file.starts_with(model.file_name()));
        let quote = place.and_then(|place| {
            place.file.replace_range(..model.file_name().len(), model.path());
            let line = model.line(place.line)?;
            let at = line.floor_char_boundary((place.column as usize).saturating_sub(1));
            let (start, end) =
                (line.floor_char_boundary(at.saturating_sub(CONTEXT)), line.floor_char_boundary(at + CONTEXT));
            Some((line[start..end].to_owned(), at - start))
        });
        Self { inner, quote }
    }
}

impl From<tensorc_dialects::Error> for Error {
    fn from(inner: tensorc_dialects::Error) -> Self {
        Self { inner, quote: None }
    }
}

/// The bug that a caught panic stands for.
pub(crate) fn of_panic(payload: &(dyn Any + Send)) -> tensorc_dialects::Error {
    let message = payload.downcast_ref::<&str>().copied().or(payload.downcast_ref::<String>().map(String::as_str));
    tensorc_dialects::Error::bug(format!("tensorc panicked: {}", message.unwrap_or("it gave no message")))
}

fn shortened(text: &str, limit: usize) -> String {
    let kept = text[..text.floor_char_boundary(limit)].lines().take(MOST_LINES).collect::<Vec<_>>().join("\n");
    if kept.len() < text.trim_end().len() { kept + "…" } else { kept }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (error, place) = (&self.inner, self.inner.positions.first());
        if let Some(place) = place {
            write!(f, "{}: ", shortened(&place.to_string(), LONGEST_HELP))?;
        }
        write!(f, "{}", shortened(&error.message, LONGEST_MESSAGE))?;
        if let Some(((line, at), place)) = self.quote.as_ref().zip(place) {
            let token = line[*at..].find([' ', '(', ',', ':']).unwrap_or(line.len() - at);
            let snippet = Snippet::source(line)
                .line_start(place.line as usize)
                .annotation(AnnotationKind::Primary.span(*at..at + token));
            let group = annotate_snippets::Group::with_level(Level::ERROR).element(snippet);
            write!(f, "\n{}", Renderer::plain().term_width(120).render(&[group]))?;
        }
        if let Some(origin) = error.positions.get(1) {
            write!(f, "\nnote: it comes from {}", shortened(&origin.to_string(), LONGEST_HELP / 2))?;
        }
        match &error.help {
            _ if self.is_bug() => write!(f, "\n{}", crate::cli::HOW_TO_REPORT),
            Some(help) => write!(f, "\nhelp: {}", shortened(help, LONGEST_HELP)),
            None => Ok(()),
        }
    }
}

impl std::error::Error for Error {}
