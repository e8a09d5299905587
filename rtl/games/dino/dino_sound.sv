`default_nettype none

// The three sounds, one state to a note. A crash cuts the chime short, and the chime a jump.
module dino_sound
  import dino_pkg::*;
(
    input  wire logic clk_i,      // game clock
    input  wire logic rst_i,      // silence
    input  wire logic jump_i,     // a jump starts
    input  wire logic hundred_i,  // another 100 points
    input  wire logic crash_i,    // the run ends
    output      logic buzzer_o    // to the pin
);

  typedef enum logic [2:0] {SILENT, JUMP, CHIME_LOW, CHIME_HIGH, THUD, GAP, RUMBLE} note_e;

  localparam int LowHz = 514, HighHz = 767, CrashHz = 64;

  function automatic logic [17:0] clocks(note_e note);
    unique case (note)
      JUMP:       return 18'(19 * GameHz / LowHz);
      CHIME_LOW:  return 18'(81 * GameHz / LowHz / 2);  // 40.5 periods
      CHIME_HIGH: return 18'(171 * GameHz / HighHz);
      THUD:       return 18'(5 * GameHz / CrashHz / 2);  // 2.5 periods
      GAP:        return 18'(2 * GameHz / CrashHz);
      RUMBLE:     return 18'(5 * GameHz / CrashHz);
      default:    return '0;
    endcase
  endfunction

  note_e note_q = SILENT;
  note_e note_d;
  logic [17:0] left_q = '0;  // clocks of this note
  logic [11:0] hz;

  always_comb begin
    note_d = note_q;
    if (rst_i) note_d = SILENT;
    else if (crash_i) note_d = THUD;
    else if (hundred_i) note_d = CHIME_LOW;
    else if (jump_i && note_q == SILENT) note_d = JUMP;
    else if (left_q == 18'd1) begin
      unique case (note_q)
        CHIME_LOW: note_d = CHIME_HIGH;
        THUD:      note_d = GAP;
        GAP:       note_d = RUMBLE;
        default:   note_d = SILENT;
      endcase
    end
  end

  always_ff @(posedge clk_i) begin
    if (note_d != note_q) left_q <= clocks(note_d);
    else if (left_q > 18'd1) left_q <= left_q - 1'b1;
    note_q <= note_d;
  end

  always_comb begin
    unique case (note_q)
      JUMP, CHIME_LOW: hz = 12'(LowHz);
      CHIME_HIGH:      hz = 12'(HighHz);
      THUD, RUMBLE:    hz = 12'(CrashHz);
      default:         hz = '0;
    endcase
  end

  tone #(.ClockHz(GameHz)) voice (.clk_i, .hz_i(hz), .wave_o(buzzer_o));

endmodule

`default_nettype wire
