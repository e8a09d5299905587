`default_nettype none

// Chooses the size and place of the next obstacle, so that no height is safe for ever.
module gravity_placement
  import gravity_pkg::*;
(
    input  wire logic        clk_i,    // line clock
    input  wire logic        clear_i,  // forget all obstacles so far
    input  wire logic [63:0] noise_i,  // random bits
    input  wire logic        taken_i,  // an obstacle enters with shape_o
    output      shape_t      shape_o,  // the next obstacle
    output      logic [7:0]  gap_o     // pixels of travel from that one to the one after
);

  localparam int EdgeReach = 60;  // this near to floor or ceiling counts as at the edge
  localparam int Zones = 8;
  localparam int ZoneHeight = (Floor - Ceiling) / Zones;

  // Scales ten random bits to a number from low to high.
  function automatic row_t between(row_t low, row_t high, logic [9:0] bits);
    row_t choices = high - low + 1'b1;
    return low + row_t'((19'(bits) * 19'(choices)) >> 10);
  endfunction

  logic [15:0] placed_q = '0;
  logic [15:0] at_edge_q = '0;
  logic [Zones-1:0] used_q = '0;  // zone 0 is at the ceiling

  logic [9:0] width_bits, height_bits, gap_bits, edge_bits, zone_bits, place_bits;
  logic [3:0] side_bits;
  assign {width_bits, height_bits, gap_bits, edge_bits, zone_bits, place_bits, side_bits} = noise_i;

  row_t edge_percent, height, y;
  logic [2:0] zone;
  logic forced, at_edge;

  always_comb begin
    // The odds lean against the record so far: under 35% (7 in 20) at the edge, or over 50%.
    if (21'(at_edge_q) * 21'd20 < 21'(placed_q) * 21'd7) edge_percent = 60;
    else if (at_edge_q > placed_q / 2) edge_percent = 30;
    else edge_percent = 40;

    forced  = placed_q[3:0] == 15 && !(used_q[0] && used_q[Zones-1]);
    at_edge = forced || between(0, 99, edge_bits) < edge_percent;
    height  = between(20, 150, height_bits);

    // Away from the edges, an unused zone goes before a random one.
    zone = 3'(between(1, row_t'(Zones - 2), zone_bits));
    if (used_q[zone]) begin
      for (int i = 1; i < Zones - 1; i++) if (!used_q[i]) zone = 3'(i);
    end

    if (forced) begin
      y = used_q[0] ? row_t'(Floor) - height : row_t'(Ceiling);
    end else if (at_edge) begin
      y = between(0, row_t'(EdgeReach), place_bits);
      y = ^side_bits ? row_t'(Floor) - height - y : row_t'(Ceiling) + y;
    end else begin
      y = between(0, row_t'(ZoneHeight - 1), place_bits);
      y = y + row_t'(Ceiling) + row_t'(ZoneHeight) * row_t'(zone) - height / 2;
      if (y <= row_t'(Ceiling + EdgeReach)) y = row_t'(Ceiling + EdgeReach + 1);
      if (y + height >= row_t'(Floor - EdgeReach)) y = row_t'(Floor - EdgeReach - 1) - height;
    end
  end

  always_ff @(posedge clk_i) begin
    if (clear_i || (taken_i && placed_q == '1)) begin
      placed_q <= '0;
      at_edge_q <= '0;
      used_q <= '0;
    end else if (taken_i) begin
      placed_q  <= placed_q + 1'b1;
      at_edge_q <= at_edge_q + 16'(at_edge);
      for (int i = 0; i < Zones; i++) begin
        automatic row_t top = row_t'(Ceiling + i * ZoneHeight);
        if (y < top + row_t'(ZoneHeight) && y + height > top) used_q[i] <= 1'b1;
      end
      if (placed_q[4:0] == 31) used_q <= '0;
    end
  end

  assign shape_o = '{y: y, width: 7'(between(20, 80, width_bits)), height: 8'(height)};
  assign gap_o   = 8'(between(80, 180, gap_bits));

endmodule

`default_nettype wire
