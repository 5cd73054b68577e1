//! TEMP
pub fn k(i: usize, d: u32) -> u32 {
    static K: std::sync::LazyLock<[Option<u32>; 32]> = std::sync::LazyLock::new(|| {
        std::array::from_fn(|i| {
            std::env::var(format!("K{i}"))
                .ok()
                .map(|v| v.parse().unwrap())
        })
    });
    K[i].unwrap_or(d)
}
