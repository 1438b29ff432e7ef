; A small game for the WonderSwan Color. Its title plays a note. After Start, the X pad rolls a
; ball to the right-hand wall, which scores. It tells the serial port what it does, for its tests.

[map all build/game.map]
bits 16
cpu 186
org 0xF0000

DISPLAY_CONTROL  equ 0x00
SPRITE_BASE      equ 0x04
SPRITE_COUNT     equ 0x06
PANEL_CONTROL    equ 0x14
SYSTEM_MODE      equ 0x60
PITCH            equ 0x80
VOLUME           equ 0x88
WAVE_BASE        equ 0x8F
SOUND_CONTROL    equ 0x90
SOUND_OUTPUT     equ 0x91
SERIAL_DATA      equ 0xB1
INTERRUPT_ENABLE equ 0xB2
SERIAL_STATUS    equ 0xB3
KEYPAD           equ 0xB5
INTERRUPT_ACK    equ 0xB6

VBLANK           equ 0x40
SERIAL_READY     equ 0x04
BUTTONS          equ 0x40
X_PAD            equ 0x20
KEY_START        equ 0x02
KEY_X2           equ 0x02

WAVES            equ 0x0180
SPRITES          equ 0x0400
STACK_TOP        equ 0x2000
BALL_TILE        equ 0x4020             ; Tile 1
BACKDROP_COLOR   equ 0xFE00
BALL_COLOR       equ 0xFF02             ; Palette 8, colour 1
START_X          equ 16
WALL_X           equ 216

%macro set_port 2
        mov al, %2
        out %1, al
%endmacro

%macro copy 3                           ; From the ROM, to RAM, so many bytes
        mov si, %1 - $$
        mov di, %2
        mov cx, %3
        cs rep movsb
%endmacro

section .bss start=0x200
level:  resb 1                          ; 0 on the title
score:  resb 1
ball_x: resb 1

section .text
start:  cli
        cld
        xor ax, ax
        mov ds, ax
        mov es, ax
        mov ss, ax
        mov sp, STACK_TOP
        mov [level], al
        mov [score], al
        set_port SYSTEM_MODE, 0xE0      ; Colour, 4 bits a pixel, packed
        set_port SERIAL_STATUS, 0xC0    ; On, at 38,400 baud
        set_port INTERRUPT_ENABLE, VBLANK
        set_port PANEL_CONTROL, 1

title:  mov word [BACKDROP_COLOR], 0x026
        copy square_wave, WAVES, 16
        set_port WAVE_BASE, WAVES / 64
        mov ax, 2048 - 96000 / 440
        out PITCH, ax
        set_port VOLUME, 0x88
        set_port SOUND_OUTPUT, 0x0F
        set_port SOUND_CONTROL, 1
        mov si, title_text - $$
        call send
.wait:  mov ah, BUTTONS
        call next_frame
        test al, KEY_START
        jz .wait

play:   set_port SOUND_CONTROL, 0
        mov word [BACKDROP_COLOR], 0x141
        mov word [BALL_COLOR], 0xFD2
        copy ball, BALL_TILE, 32
        mov word [SPRITES], 1           ; Its tile
        mov byte [SPRITES + 2], 68      ; Its y
        set_port SPRITE_BASE, SPRITES / 512
        set_port SPRITE_COUNT, 1
        set_port DISPLAY_CONTROL, 0x04
        mov byte [level], 1
.serve: mov byte [ball_x], START_X
.frame: mov al, [ball_x]
        mov [SPRITES + 3], al
        mov ah, X_PAD
        call next_frame
        test al, KEY_X2
        jz .frame
        add byte [ball_x], 4
        cmp byte [ball_x], WALL_X
        jb .frame
goal:   inc byte [score]
        mov si, goal_text - $$
        call send
        jmp play.serve

; Sleeps until the picture is finished, and gives the row of keys in AH in AL.
next_frame:
        set_port INTERRUPT_ACK, VBLANK
        hlt
        set_port KEYPAD, ah
        daa                             ; The keys need a few cycles to settle.
        in al, KEYPAD
        ret

; Sends the text at CS:SI.
send:   in al, SERIAL_STATUS
        test al, SERIAL_READY
        jz send
        cs lodsb
        out SERIAL_DATA, al
        cmp al, 10
        jne send
        ret

title_text:  db "title", 10
goal_text:   db "goal", 10
square_wave: times 8 db 0xFF
             times 8 db 0x00
ball:        dd 0x00111100, 0x10111101, 0x11111111, 0x11111111
             dd 0x11111111, 0x11111111, 0x10111101, 0x00111100

        times 0xFFF0 - ($ - $$) db 0xFF
footer: jmp 0xF000:start - $$
        db 0, 0, 1, 0, 0, 0, 0, 0x04, 0 ; In colour, no save, a 16-bit bus
        dw 0                            ; The checksum, which no console checks
