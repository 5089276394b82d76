//! The whole of an embedding: `cargo run -p bambin --example five_lines`.

fn main() -> Result<(), bambin::Error> {
    let mut bambin = bambin::Interpreter::new();
    bambin.run("(repeter 4 (avancer)) (tourner-droite)")?;
    print!("{}", bambin::draw::frame(bambin.world()));
    Ok(())
}
