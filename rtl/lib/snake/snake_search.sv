`default_nettype none

// Compares one cell with every cube at once.
module snake_search
  import snake_pkg::*;
#(
    parameter int MaxLength = 16
) (
    input  wire cube_t   [MaxLength-1:0] cubes_i,  // head first
    input  wire length_t                 count_i,  // how many of them to look at
    input  wire place_t                  place_i,  // the cell to look for
    output      logic                    found_o   // one of them is there
);

  always_comb begin
    found_o = 1'b0;
    for (int i = 0; i < MaxLength; i++) begin
      if (cubes_i[i].at == place_i && length_t'(i) < count_i) found_o = 1'b1;
    end
  end

endmodule

`default_nettype wire
