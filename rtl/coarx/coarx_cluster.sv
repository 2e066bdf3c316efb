// One cluster of the execute stage: six 64-bit registers, the three units and a dual-port 1024 x 64 RAM.
// Everything in a word reads the registers as they were before it. A load is usable from m0 or m1 in the next cycle.
module coarx_cluster
  import coarx_pkg::*;
#(
    parameter int unsigned Pe = 2
) (
    input  logic            clk_i,
    input  logic            executing_i,
    input  cluster_cfg_t    cfg_i,
    input  ram_addr_t       index_i,
    input  logic     [63:0] sigma_i,
    input  word_t           subkey_i   [2],  // this cluster's even and odd word
    input  word_t           mesh_i     [3],  // n1..n3
    output word_t           r_o        [4],
    output word_t           m_o        [2],
    output logic     [ 2:0] busy_o,
    output logic            stores_o   [2],
    output ram_addr_t       address_o  [2],
    // The host borrows port 0 while the array is stopped.
    input  logic            host_en_i,
    input  logic            host_we_i,
    input  ram_addr_t       host_addr_i,
    input  word_t           host_wdata_i,
    output word_t           host_rdata_o
);
  word_t r_q[4], m_q[2], m[2], loaded[2];
  logic fresh_q[2];

  // For one cycle after a load, m is the RAM's own output register; then m_q takes the word over.
  for (genvar p = 0; p < 2; p++) begin : gen_m
    assign m[p] = fresh_q[p] ? loaded[p] : m_q[p];
  end
  assign r_o = r_q;
  assign m_o = m;
  assign host_rdata_o = loaded[0];

  word_t sum, rotated, mixed;
  logic [2:0] busy;
  coarx_units #(
      .Pe(Pe)
  ) u_units (
      .cfg_i,
      .first_i  ('{r_q[0], r_q[1], r_q[2], r_q[3], m[0], mesh_i[0], mesh_i[1], mesh_i[2]}),
      .second_i ('{r_q[0], r_q[1], r_q[2], r_q[3], m[1], mesh_i[0], mesh_i[1], mesh_i[2]}),
      .sum_o    (sum),
      .rotated_o(rotated),
      .mixed_o  (mixed),
      .busy_o   (busy)
  );
  assign busy_o = executing_i ? busy : '0;

  function automatic word_t result_of(source_e source);
    return source == FromAdd ? sum : source == FromRotate ? rotated : mixed;
  endfunction

  logic reads[2], writes[2], takes_subkey[2];
  for (genvar p = 0; p < 2; p++) begin : gen_port
    coarx_port u_port (
        .cfg_i         (cfg_i.port[p]),
        .index_i,
        .sigma_i,
        .byte0_i       (m[0][7:0]),
        .byte2_i       (m[0][23:16]),
        .reads_o       (reads[p]),
        .writes_o      (writes[p]),
        .takes_subkey_o(takes_subkey[p]),
        .address_o     (address_o[p])
    );
    assign stores_o[p] = executing_i && writes[p];
  end

  sync_ram #(
      .Width(64),
      .Depth(1024),
      .Ports(2)
  ) u_ram (
      .clk_i,
      .en_i   ('{executing_i ? reads[0] || writes[0] : host_en_i, executing_i && (reads[1] || writes[1])}),
      .we_i   ('{executing_i ? writes[0] : host_we_i, writes[1]}),
      .addr_i ('{executing_i ? address_o[0] : host_addr_i, address_o[1]}),
      .wdata_i('{executing_i ? m[0] : host_wdata_i, m[1]}),
      .rdata_o(loaded)
  );

  always_ff @(posedge clk_i) begin
    for (int r = 0; r < 4; r++) begin
      if (executing_i && cfg_i.capture[r] != Hold) r_q[r] <= result_of(cfg_i.capture[r]);
    end
    for (int p = 0; p < 2; p++) begin
      fresh_q[p] <= executing_i && reads[p];
      if (executing_i && cfg_i.capture[4+p] != Hold) m_q[p] <= result_of(cfg_i.capture[4+p]);
      else if (executing_i && takes_subkey[p]) m_q[p] <= subkey_i[cfg_i.port[p].address[0]];
      else m_q[p] <= m[p];
    end
  end

`ifndef SYNTHESIS
  word_t [5:0] registers;
  assign registers = {r_q[0], r_q[1], r_q[2], r_q[3], m[0], m[1]};

  // A program goes on from one start to the next, though the host's reads pass through the same RAM output as m0.
  stopped_cluster_keeps_its_registers: assert property (@(posedge clk_i) !executing_i |=> $stable(registers));

  for (genvar p = 0; p < 2; p++) begin : gen_port_checks
    port_does_one_thing: assert property (@(posedge clk_i) executing_i |-> $onehot0({reads[p], writes[p], takes_subkey[p]}));

    m_has_one_writer: assert property (@(posedge clk_i)
        executing_i && (reads[p] || takes_subkey[p]) |-> cfg_i.capture[4+p] == Hold)
    else $warning("one word both loads m%0d and captures a result in it", p);
  end

  // The early and late copies act as one adder and one rotator, unless a word chains the units in a loop.
  if (Pe == 3) begin : gen_chain_checks
    adder_takes_the_chained_result: assert property (@(posedge clk_i)
        busy_o[0] && cfg_i.add_chained |-> trim(u_units.add_a, cfg_i.narrow) == (cfg_i.add_a[0] ? mixed : rotated))
    else $warning("the adder is chained in a loop");

    rotator_takes_the_chained_result: assert property (@(posedge clk_i)
        busy_o[1] && cfg_i.rotate_chained |-> trim(u_units.rotate_a, cfg_i.narrow) == (cfg_i.rotate_a[0] ? mixed : sum))
    else $warning("the rotator is chained in a loop");
  end
`endif
endmodule
