//! JavaScript transforms: the functions themselves, and their use on topics and subscriptions.

mod functions;
mod subscriptions;
mod topics;

use pubsub::model::pb;

/// A function of `message` and `metadata` with this body.
fn function(name: &str, body: &str) -> pb::MessageTransform {
    script(name, &format!("function {name}(message, metadata) {{ {body} }}"))
}

fn script(function_name: &str, code: &str) -> pb::MessageTransform {
    let udf = pb::JavaScriptUdf { function_name: function_name.into(), code: code.into() };
    pb::MessageTransform { transform: Some(pb::message_transform::Transform::JavascriptUdf(udf)), ..Default::default() }
}

/// Drops `drop…`, throws on `fail…`, and makes the rest upper case.
fn triage() -> pb::MessageTransform {
    let body = "if (message.data.startsWith('fail')) throw new Error('no good');
                return message.data.startsWith('drop') ? null : {data: message.data.toUpperCase()};";
    function("triage", body)
}
