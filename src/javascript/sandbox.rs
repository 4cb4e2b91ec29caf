//! One JavaScript function in an interpreter of its own, which has the language's built-ins and nothing else.

use std::borrow::Cow;
use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use rquickjs::context::EvalOptions;
use rquickjs::convert::Coerced;
use rquickjs::object::Property;
use rquickjs::{CaughtError, Context, Ctx, Exception, Function, Object, Persistent, Runtime, Value};

use crate::model::Attributes;
use crate::model::pb::{JavaScriptUdf, PubsubMessage};

pub const TIME_LIMIT: Duration = Duration::from_millis(500);
pub const STACK_BYTES: usize = 4 << 20;
const MEMORY_MIB: usize = 128;
const MAX_RESULT_BYTES: usize = 10_000_000;
const MAX_SHOWN_CHARS: usize = 800;
const SOURCE_NAME: &str = "udf.js";
const USE_UTC: &str = include_str!("utc.js");

/// The message as the function left it, or `None` if the function dropped it.
pub type Outcome = Result<Option<PubsubMessage>, Failure>;

#[derive(Debug, Clone)]
pub struct Failure {
    pub why: String,
    /// The function ran out of time or memory, and its interpreter is not to be used again.
    pub fatal: bool,
}

impl Failure {
    pub fn fatal(why: impl ToString) -> Self {
        Self { why: why.to_string(), fatal: true }
    }

    pub fn timeout() -> Self {
        Self::fatal(format!("Execution exceeded the time limit of {} ms.", TIME_LIMIT.as_millis()))
    }

    fn new(why: &str) -> Self {
        Self { why: why.chars().take(MAX_SHOWN_CHARS).collect(), fatal: false }
    }
}

pub struct Sandbox {
    // Declared first, since it must be dropped before its interpreter.
    function: Persistent<Function<'static>>,
    interpreter: Interpreter,
}

impl Sandbox {
    pub fn new(udf: &JavaScriptUdf) -> Result<Self, Failure> {
        let interpreter = Interpreter::new().map_err(Failure::fatal)?;
        let function = interpreter.run(|js| Ok(Persistent::save(js, define(js, udf)?)))?;
        Ok(Self { function, interpreter })
    }

    pub fn call(&self, message: PubsubMessage) -> Outcome {
        self.interpreter.run(|js| {
            let returned: Value = self.function.clone().restore(js)?.call(arguments(js, &message)?)?;
            if returned.is_null() { Ok(None) } else { transformed(returned, message).map(Some) }
        })
    }
}

/// Why a step in the interpreter stopped.
enum Stop {
    Interpreter(rquickjs::Error),
    /// The code or its result breaks one of our rules.
    Refused(&'static str),
}

impl From<rquickjs::Error> for Stop {
    fn from(error: rquickjs::Error) -> Self {
        Self::Interpreter(error)
    }
}

struct Interpreter {
    context: Context,
    /// Set to `None` when the interpreter interrupts the code.
    deadline: Rc<Cell<Option<Instant>>>,
}

impl Interpreter {
    fn new() -> rquickjs::Result<Self> {
        let runtime = Runtime::new()?;
        let context = Context::full(&runtime)?;
        context.with(|js| js.eval::<(), _>(USE_UTC))?;
        let deadline = Rc::new(Cell::new(None));
        let watched = Rc::clone(&deadline);
        runtime.set_interrupt_handler(Some(Box::new(move || {
            watched.update(|deadline| deadline.filter(|&deadline| Instant::now() < deadline));
            watched.get().is_none()
        })));
        runtime.set_memory_limit(MEMORY_MIB << 20);
        runtime.set_max_stack_size(STACK_BYTES);
        Ok(Self { context, deadline })
    }

    /// Reading a result or an exception can run the user's code too, so all of it is under the time limit.
    fn run<T>(&self, step: impl FnOnce(&Ctx) -> Result<T, Stop>) -> Result<T, Failure> {
        self.deadline.set(Some(Instant::now() + TIME_LIMIT));
        let outcome = self.context.with(|js| {
            step(&js).map_err(|stop| match stop {
                Stop::Refused(why) => Failure::new(why),
                Stop::Interpreter(error) => explain(CaughtError::from_error(&js, error)),
            })
        });
        if self.deadline.get().is_some() { outcome } else { Err(Failure::timeout()) }
    }
}

fn explain(error: CaughtError) -> Failure {
    let text = |value: &Value| value.get::<Coerced<String>>().map_or_else(|_| "An exception".to_owned(), |text| text.0);
    match error {
        CaughtError::Exception(thrown) if thrown.message().as_deref() == Some("out of memory") => {
            Failure::fatal(format!("Execution exceeded the memory limit of {MEMORY_MIB} MiB."))
        }
        // The interpreter throws null when it has no memory left for an error object.
        CaughtError::Value(thrown) if thrown.is_null() => {
            Failure::fatal(format!("The function threw null, or exceeded the memory limit of {MEMORY_MIB} MiB."))
        }
        CaughtError::Exception(thrown) => Failure::new(&(text(thrown.as_value()) + &position(&thrown))),
        CaughtError::Value(thrown) => Failure::new(&format!("Uncaught {}", text(&thrown))),
        CaughtError::Error(other) => Failure::new(&other.to_string()),
    }
}

/// The innermost place in the user's code that the stack trace names.
fn position(thrown: &Exception) -> String {
    let stack = thrown.stack().unwrap_or_default();
    let line = stack.split_once(SOURCE_NAME).and_then(|(_, rest)| rest.split([':', ')', '\n']).nth(1));
    line.map(|line| format!(" (line {line})")).unwrap_or_default()
}

fn define<'js>(js: &Ctx<'js>, udf: &JavaScriptUdf) -> Result<Function<'js>, Stop> {
    const NOT_FOUND: Stop = Stop::Refused("Failed to find function in provided code");
    let name = &udf.function_name;
    if !name.chars().all(|character| character.is_alphanumeric() || character == '_' || character == '$') {
        return Err(NOT_FOUND);
    }
    let built_in: Value = js.globals().get(name)?;
    let mut options = EvalOptions::default();
    options.strict = false;
    options.filename = Some(SOURCE_NAME.to_owned());
    js.eval_with_options::<(), _>(udf.code.as_str(), options)?;
    // The name is evaluated, because a `const` or `let` is no property of the global object.
    let found = js.eval::<Value, _>(name.as_str()).map_err(|_| NOT_FOUND)?;
    Some(found).filter(|found| *found != built_in).and_then(Value::into_function).ok_or(NOT_FOUND)
}

fn arguments<'js>(js: &Ctx<'js>, message: &PubsubMessage) -> Result<(Object<'js>, Object<'js>), Stop> {
    let attributes = Object::new(js.clone())?;
    for (key, value) in &message.attributes {
        // Defined rather than assigned, so that `__proto__` is a key like any other.
        attributes.prop(key.as_str(), Property::from(value.as_str()).writable().enumerable().configurable())?;
    }
    let content = Object::new(js.clone())?;
    content.set("data", data_as_text(&message.data).as_ref())?;
    content.set("attributes", attributes)?;

    let metadata = Object::new(js.clone())?;
    let time = message.publish_time.map(|time| time.to_string()).unwrap_or_default();
    for (key, value) in
        [("message_id", &message.message_id), ("publish_time", &time), ("ordering_key", &message.ordering_key)]
    {
        if !value.is_empty() {
            metadata.prop(key, Property::from(value.as_str()).enumerable())?;
        }
    }
    Ok((content, metadata))
}

/// As in the service, data that is not UTF-8 reaches a function as one character for each byte.
fn data_as_text(data: &[u8]) -> Cow<'_, str> {
    str::from_utf8(data).map_or_else(|_| data.iter().copied().map(char::from).collect(), Cow::Borrowed)
}

fn transformed(returned: Value, original: PubsubMessage) -> Result<PubsubMessage, Stop> {
    let returned = returned.into_object().ok_or(Stop::Refused("Return value is not an object."))?;
    let text =
        |value: Value, otherwise| Ok::<_, Stop>(value.into_string().ok_or(Stop::Refused(otherwise))?.to_string()?);
    let mut bytes_left = MAX_RESULT_BYTES;
    let mut count = |bytes: usize| {
        bytes_left =
            bytes_left.checked_sub(bytes).ok_or(Stop::Refused("The returned message is larger than 10 MB."))?;
        Ok::<_, Stop>(())
    };
    let data = text(returned.get("data")?, "The `data` of the return value is not a string.")?;
    // Data that comes back unchanged keeps its bytes, which need not be UTF-8.
    let data = if data == data_as_text(&original.data) { original.data.clone() } else { data.into() };
    count(data.len())?;
    let Some(listed) = returned.get::<_, Option<Value>>("attributes")? else {
        return Ok(PubsubMessage { data, ..original });
    };
    const BAD_ATTRIBUTES: &str = "The `attributes` of the return value are not an object of strings.";
    let listed = listed.into_object().filter(|object| !object.is_array()).ok_or(Stop::Refused(BAD_ATTRIBUTES))?;
    let mut attributes = Attributes::new();
    for attribute in listed.props::<rquickjs::String, Value>() {
        let (key, value) = attribute?;
        let (key, value) = (text(key.into_value(), BAD_ATTRIBUTES)?, text(value, BAD_ATTRIBUTES)?);
        count(key.len() + value.len())?;
        attributes.insert(key, value);
    }
    Ok(PubsubMessage { data, attributes, ..original })
}
