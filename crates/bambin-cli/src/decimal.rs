/// A number from 0 up, with a decimal point or a decimal comma.
pub fn decimal(text: &str) -> Result<f64, &'static str> {
    let number = text.replace(',', ".").parse().ok();
    number.filter(|number| (0.0..=1e9).contains(number)).ok_or("not a number from 0 up")
}
