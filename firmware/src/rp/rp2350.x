/* A Raspberry Pi Pico 2. The pattern record lies where it does on a Pico, 64K short of 2048K. */
MEMORY {
    FLASH : ORIGIN = 0x10000000, LENGTH = 2048K - 64K
    RAM   : ORIGIN = 0x20000000, LENGTH = 512K
}

/* The boot ROM looks for this block in the first 4K. */
SECTIONS {
    .start_block : ALIGN(4) { KEEP(*(.start_block)); } > FLASH
} INSERT AFTER .vector_table;

_stext = ALIGN(ADDR(.start_block) + SIZEOF(.start_block), 8);
