//! Words of the host's own: `cargo run -p bambin --example custom_words`.

use bambin::{Context, Error, Interpreter, Object, World};

fn main() -> Result<(), Error> {
    let mut seeds: u32 = 5;
    let sow = move |context: &mut Context, plant: Object| {
        seeds = seeds
            .checked_sub(1)
            .ok_or_else(|| Error::custom("no-seed", "Tu n'as plus de graines."))?;
        let here = context.world().turtle().at;
        context.world_mut().add_objects(here, plant.name(), 1)?;
        Ok(seeds)
    };
    let mut bambin = Interpreter::builder()
        .world(World::board(8, 2)?)
        .allow(|word| word.is_for_pupils())
        .word("semer", "Sème une plante, et dit combien il reste de graines.", sow)
        .output(std::io::stdout())
        .build();

    bambin.run("(aide semer) (apprendre (rangee n) (repeter n (semer 'fleur) (avancer)))")?;
    bambin.call::<()>("rangee", &[3.into()])?;
    println!("{}", bambin::draw::frame(bambin.world()));

    // Mistakes are drawn for the child, and the interpreter goes on.
    for mistake in ["(seme 'fleur)", "(semer 3)", "(rangee 3)"] {
        if let Err(error) = bambin.run(mistake) {
            println!("{}", error.draw(false));
        }
    }
    Ok(())
}
