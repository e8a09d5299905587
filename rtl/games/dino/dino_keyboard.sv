`default_nettype none

// Turns scan codes into the key that counts: of two held keys, the later.
module dino_keyboard
  import dino_pkg::*;
(
    input  wire logic clk_i,       // game clock
    input  wire logic rst_i,       // forgets the held keys
    input  wire logic ps2_clk_i,   // from the pin
    input  wire logic ps2_data_i,  // from the pin
    input  wire logic mark_i,      // remember the key that counts now
    output      key_e key_o,       // the key that counts
    output      logic press_o,     // for one clock: key_o has just gone down; a repeat is no press
    output      logic released_o   // the remembered key has been let go, or there was none
);

  localparam logic [7:0] NoKey = 8'h00, LastKey = 8'h83, Break = 8'hF0;

  logic [7:0] code;
  logic code_valid;

  ps2_receiver #(.ClockHz(GameHz)) receiver (
      .clk_i,
      .rst_i,
      .ps2_clk_i,
      .ps2_data_i,
      .data_o (code),
      .valid_o(code_valid)
  );

  logic breaking_q = 1'b0;  // the next code is a release
  logic [7:0] later_q = NoKey;
  logic [7:0] earlier_q = NoKey;
  logic [7:0] marked_q = NoKey;
  logic press_q = 1'b0;

  always_ff @(posedge clk_i) begin
    press_q <= 1'b0;
    if (mark_i) marked_q <= later_q;
    if (code_valid) begin
      if (code == Break) begin
        breaking_q <= 1'b1;
      end else if (code != NoKey && code <= LastKey) begin  // not E0, nor a status byte
        if (breaking_q) begin
          if (code == (mark_i ? later_q : marked_q)) marked_q <= NoKey;
          if (code == later_q) later_q <= earlier_q;
          if (code == later_q || code == earlier_q) earlier_q <= NoKey;
        end else if (code != later_q && code != earlier_q) begin
          earlier_q <= later_q;
          later_q   <= code;
          press_q   <= 1'b1;
        end
        breaking_q <= 1'b0;
      end
    end
    if (rst_i) {later_q, earlier_q, marked_q} <= {3{NoKey}};
  end

  always_comb begin
    unique case (later_q)
      NoKey:                      key_o = NONE;
      8'h75, 8'h29, 8'h1D, 8'h43: key_o = UP;  // Up, Space, W, I
      8'h72, 8'h1B, 8'h42:        key_o = DOWN;  // Down, S, K
      default:                    key_o = OTHER;
    endcase
  end

  assign press_o = press_q;
  assign released_o = marked_q == NoKey;

endmodule

`default_nettype wire
