//! The browser app. Trunk builds it for `wasm32-unknown-unknown`.

/// A fraction of the default allocator's size.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[cfg(target_arch = "wasm32")]
fn main() {
    katakut::start_app();
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    eprintln!("Katakut runs in a browser. Start it with `make run`.");
    std::process::ExitCode::FAILURE
}
