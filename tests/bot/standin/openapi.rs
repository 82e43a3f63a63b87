//! Checks bodies against Discord's own OpenAPI file, when `DARA_OPENAPI` names it.

use std::collections::HashMap;
use std::sync::LazyLock;

use jsonschema::Validator;
use serde_json::Value;

use super::Route;

const OPERATIONS: [(Route, &str, &str); 7] = [
    (Route::Register, "put", "/applications/{application_id}/commands"),
    (Route::Callback, "post", "/interactions/{interaction_id}/{interaction_token}/callback"),
    (Route::TokenEdit, "patch", "/webhooks/{webhook_id}/{webhook_token}/messages/@original"),
    (Route::FollowUp, "post", "/webhooks/{webhook_id}/{webhook_token}"),
    (Route::Post, "post", "/channels/{channel_id}/messages"),
    (Route::Edit, "patch", "/channels/{channel_id}/messages/{message_id}"),
    (Route::OpenThread, "post", "/channels/{channel_id}/messages/{message_id}/threads"),
];

static VALIDATORS: LazyLock<HashMap<Route, Validator>> = LazyLock::new(|| {
    let Some(path) = std::env::var_os("DARA_OPENAPI") else { return HashMap::new() };
    let file = std::fs::read(path).expect("DARA_OPENAPI names no file");
    let spec: Value = serde_json::from_slice(&file).unwrap();
    let validator = |(route, method, path): (Route, &str, &str)| {
        let body = &spec["paths"][path][method]["requestBody"];
        let mut schema = body["content"]["application/json"]["schema"].clone();
        assert!(schema.is_object(), "the OpenAPI file lacks {method} {path}");
        schema["components"] = spec["components"].clone();
        (route, jsonschema::draft202012::new(&schema).unwrap())
    };
    OPERATIONS.map(validator).into()
});

/// It takes a moment, which is better not spent inside the bot's first call.
pub fn load() {
    LazyLock::force(&VALIDATORS);
}

pub fn check(route: Route, body: &Value) -> Result<(), String> {
    let Some(validator) = VALIDATORS.get(&route) else { return Ok(()) };
    let mut body = body.clone();
    to_spec_types(&mut body);
    validator
        .validate(&body)
        .map_err(|error| format!("OpenAPI: {}: {error}", error.instance_path()))
}

/// The file is stricter than Discord's documentation on the types of two fields.
fn to_spec_types(body: &mut Value) {
    for pointer in ["/attachments/0/id", "/data/attachments/0/id"] {
        if let Some(id) = body.pointer_mut(pointer) {
            *id = id.to_string().into();
        }
    }
    for command in body.as_array_mut().into_iter().flatten() {
        let permissions = &mut command["default_member_permissions"];
        if let Some(bits) = permissions.as_str().and_then(|bits| bits.parse::<u64>().ok()) {
            *permissions = bits.into();
        }
    }
}
