//! Checks bodies against Discord's own OpenAPI file, when `DARA_OPENAPI` names it.

use std::collections::HashMap;
use std::io::Write;
use std::sync::LazyLock;

use boon::{Compiler, SchemaIndex, Schemas};
use serde_json::Value;

use super::Route;

const OPERATIONS: [(Route, &str, &str); 10] = [
    (Route::OpenDirectMessages, "post", "/users/@me/channels"),
    (Route::EditThread, "patch", "/channels/{channel_id}"),
    (Route::Register, "put", "/applications/{application_id}/commands"),
    (Route::CreateEmoji, "post", "/applications/{application_id}/emojis"),
    (Route::Callback, "post", "/interactions/{interaction_id}/{interaction_token}/callback"),
    (Route::TokenEdit, "patch", "/webhooks/{webhook_id}/{webhook_token}/messages/@original"),
    (Route::FollowUp, "post", "/webhooks/{webhook_id}/{webhook_token}"),
    (Route::Post, "post", "/channels/{channel_id}/messages"),
    (Route::Edit, "patch", "/channels/{channel_id}/messages/{message_id}"),
    (Route::OpenThread, "post", "/channels/{channel_id}/messages/{message_id}/threads"),
];

static VALIDATORS: LazyLock<(Schemas, HashMap<Route, SchemaIndex>)> = LazyLock::new(|| {
    let Some(path) = std::env::var_os("DARA_OPENAPI") else {
        let skipped = "DARA_OPENAPI is not set, so requests are NOT checked against Discord's spec";
        assert!(std::env::var_os("CI").is_none(), "{skipped}");
        // Written past the test harness, which hides what `eprintln!` says in a test that passes.
        writeln!(std::io::stderr(), "note: {skipped}").ok();
        return Default::default();
    };
    let file = std::fs::read(path).expect("DARA_OPENAPI names no file");
    let (mut compiler, mut schemas) = (Compiler::new(), Schemas::new());
    compiler.add_resource("urn:spec", serde_json::from_slice(&file).unwrap()).unwrap();
    let validator = |(route, method, path): (Route, &str, &str)| {
        let path = path.replace('/', "~1").replace('{', "%7B").replace('}', "%7D");
        let at =
            format!("urn:spec#/paths/{path}/{method}/requestBody/content/application~1json/schema");
        (route, compiler.compile(&at, &mut schemas).unwrap())
    };
    let routes = OPERATIONS.map(validator).into();
    (schemas, routes)
});

/// It takes a moment, which is better not spent inside the bot's first call.
pub fn load() {
    LazyLock::force(&VALIDATORS);
}

pub fn check(route: Route, body: &Value) -> Result<(), String> {
    let Some(&schema) = VALIDATORS.1.get(&route) else { return Ok(()) };
    let mut body = body.clone();
    to_spec_types(&mut body);
    VALIDATORS.0.validate(&body, schema).map_err(|error| format!("OpenAPI: {error}"))
}

#[test]
fn with_the_file_a_body_that_breaks_it_is_refused() {
    let too_long = serde_json::json!({"name": "n".repeat(101)});
    assert_eq!(
        check(Route::OpenThread, &too_long).is_err(),
        std::env::var_os("DARA_OPENAPI").is_some()
    );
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
