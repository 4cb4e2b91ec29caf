//! Keeps the system's allocator from giving back, after each batch, the memory that the next one needs.

/// Up to twice this stays with each thread's heap.
const REUSED_BYTES: usize = 4 << 20;

/// glibc raises its thresholds for mapping and trimming to the largest block freed so far, as mallopt(3) describes.
/// This block is never touched, so it costs two system calls and, under other allocators, changes nothing.
pub fn reuse_large_blocks() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(REUSED_BYTES)));
}
