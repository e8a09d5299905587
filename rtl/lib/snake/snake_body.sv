`default_nettype none

// The snake is a shift register of cells, head first. A step shifts a new head in, and every cube
// takes the place of the one before it. The slots past the tail still hold where the tail has been,
// so growing is only a matter of counting one more of them.
module snake_body
  import snake_pkg::*;
#(
    parameter int     MaxLength = 16,
    parameter place_t Start     = '{x: 10, y: 5}  // the head; the tail lies to its left
) (
    input  wire logic                    clk_i,      // game clock
    input  wire logic                    restart_i,  // back to three cubes at Start
    input  wire logic                    shift_i,    // take a step
    input  wire cube_t                   head_i,     // the cube to shift in
    input  wire logic                    grow_i,     // one cube more on each clock, up to MaxLength
    output      cube_t   [MaxLength-1:0] cubes_o,    // slot 0 is the head
    output      length_t                 length_o    // how many slots belong to the snake
);

  typedef cube_t [MaxLength-1:0] cubes_t;

  function automatic cubes_t straight();
    cubes_t cubes;
    for (int i = 0; i < MaxLength; i++) cubes[i] = {RIGHT, Start.x - 6'(i), Start.y};
    return cubes;
  endfunction

  localparam cubes_t StartCubes = straight();
  localparam length_t StartLength = 3;

  cubes_t  cubes_q = StartCubes;
  length_t length_q = StartLength;

  always_ff @(posedge clk_i) begin
    if (restart_i) begin
      cubes_q  <= StartCubes;
      length_q <= StartLength;
    end else begin
      if (shift_i) cubes_q <= {cubes_q[MaxLength-2:0], head_i};
      if (grow_i && length_q < length_t'(MaxLength)) length_q <= length_q + 1'b1;
    end
  end

  assign cubes_o  = cubes_q;
  assign length_o = length_q;

endmodule

`default_nettype wire
