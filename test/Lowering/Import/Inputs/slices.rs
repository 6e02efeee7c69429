#![no_std]
static SQUARES: [i32; 4] = [0, 1, 4, 9];

#[inline(never)]
fn starts_alike(text: &[i32], prefix: &[i32]) -> bool {
    text.starts_with(prefix)
}

#[no_mangle]
pub extern "C" fn body(out: &mut [i32; 16], input: &[i32; 6]) {
    // Both of these can panic.
    out[0] = SQUARES[input[3] as usize];
    out[1] = input[5] / input[4];
    out[2] = starts_alike(input, &SQUARES[..input[2] as usize]) as i32;
    out[3] = starts_alike(input, &SQUARES) as i32;
    out[4] = input[5].checked_pow(input[5] as u32).unwrap_or(-1);
    out[5] = ((input[4] as i128).pow(input[5] as u32) >> 90) as i32;
    out[6] = (input[4] as f32 * 1e10) as i32;
    out[7] = input.iter().map(|x| x.count_ones() as i32).sum();
    let times = |side| side * input[3];
    let area: &dyn Fn(i32) -> i32 = core::hint::black_box(&times);
    out[8] = area(input[5]);
}
