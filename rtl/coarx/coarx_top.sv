// CoARX: a 2 x 2 coarse-grained array for add-rotate-XOR algorithms, after "CoARX: A Coprocessor for ARX-based
// Cryptographic Algorithms". Two stages, fetch and execute. No algorithm has a datapath of its own: the host loads a
// program and data, starts the array, and reads the results from the clusters' RAMs. The streams are not used.
//
// Pe chooses the arrangement of each cluster's units (coarx_units.sv): more chaining, fewer cycles, a slower clock.
// The mesh is fixed: input nk of cluster c is register rk of cluster (c + k) mod 4.
module coarx_top
  import coarx_pkg::*;
  import socket_pkg::*;
#(
    parameter int unsigned Pe = 2,
    parameter int unsigned Words = 46  // of configuration memory
) (
    input  logic              clk_i,
    input  logic              rst_ni,
    input  logic              host_we_i,
    input  logic              host_re_i,
    input  host_addr_t        host_addr_i,
    input  host_word_t        host_wdata_i,
    output host_word_t        host_rdata_o,
    input  logic              start_i,
    input  logic              in_valid_i,
    output logic              in_ready_o,
    input  logic        [7:0] in_data_i,
    output logic              out_valid_o,
    input  logic              out_ready_i,
    output logic        [7:0] out_data_o,
    output byte_count_t       out_bytes_o,
    output logic              done_o,
    output logic              fault_o,
    output logic              result_we_o,
    output host_addr_t        result_addr_o,
    output host_word_t        result_data_o
);
  if (Pe < 1 || Pe > 3) begin : gen_bad_pe
    $error("Pe must be 1, 2 or 3");
  end
  if (Words < 2 || Words > 255) begin : gen_bad_words
    $error("Words must be 2..255");
  end

  localparam int unsigned ClusterBits = Pe == 1 ? 50 : Pe == 2 ? 61 : 63;
  localparam int unsigned PcBits = $clog2(Words);

  host_map_t host;
  logic executing, host_writes, sets_config, sets_setting;
  assign host = host_addr_i;
  assign host_writes = host_we_i && !executing && !start_i;
  assign sets_config = host_writes && host.region == RegionConfig && host.offset < 10'(Words);
  assign sets_setting = host_writes && host.region == RegionSetting;

  // Fetch. The configuration memory is five banks, one per field, whose output registers are the pipeline register.
  control_t control;
  logic fetching;
  pc_t fetch_addr;
  ram_addr_t index;
  coarx_fetch #(
      .Words(Words)
  ) u_fetch (
      .clk_i,
      .rst_ni,
      .start_i,
      .control_i     (control),
      .setting_we_i  (sets_setting),
      .setting_i     (host.offset[1:0]),
      .setting_data_i(host_wdata_i[15:0]),
      .fetching_o    (fetching),
      .fetch_addr_o  (fetch_addr),
      .executing_o   (executing),
      .done_o,
      .index_o       (index)
  );

  logic [PcBits-1:0] config_addr;
  logic [$bits(control_t)-1:0] control_bits[1];
  assign config_addr = sets_config ? host.offset[PcBits-1:0] : fetch_addr[PcBits-1:0];
  assign control = control_bits[0];

  sync_ram #(
      .Width($bits(control_t)),
      .Depth(Words)
  ) u_control (
      .clk_i,
      .en_i   ('{fetching || (sets_config && host.clusters == '0)}),
      .we_i   ('{sets_config}),
      .addr_i ('{config_addr}),
      .wdata_i('{host_wdata_i[$bits(control_t)-1:0]}),
      .rdata_o(control_bits)
  );

  // Execute.
  word_t r[Clusters][4], m[Clusters][2], subkey[Clusters][2], host_rdata[Clusters];
  logic [63:0] sigma;
  logic [2:0] busy[Clusters];
  logic stores[Clusters][2], stores_result[Clusters][2];
  window_t results_q;
  ram_addr_t address[Clusters][2];

  coarx_schedule u_schedule (
      .clk_i,
      .step_i      (executing && control.step_s),
      .clear_i     (executing && control.clear_s),
      .load_key_i  (executing && control.load_key),
      .load_tweak_i(executing && control.load_tweak),
      .m_i         (m),
      .sigma_o     (sigma),
      .subkey_o    (subkey)
  );

  for (genvar c = 0; c < Clusters; c++) begin : gen_c
    logic [ClusterBits-1:0] cfg_bits[1];
    cluster_cfg_t cfg;
    assign cfg = $bits(cluster_cfg_t)'(cfg_bits[0]);
    sync_ram #(
        .Width(ClusterBits),
        .Depth(Words)
    ) u_config (
        .clk_i,
        .en_i   ('{fetching || (sets_config && host.clusters[c])}),
        .we_i   ('{sets_config}),
        .addr_i ('{config_addr}),
        .wdata_i('{host_wdata_i[ClusterBits-1:0]}),
        .rdata_o(cfg_bits)
    );

    coarx_cluster #(
        .Pe(Pe)
    ) u_cluster (
        .clk_i,
        .executing_i (executing),
        .cfg_i       (cfg),
        .index_i     (index),
        .sigma_i     (sigma),
        .subkey_i    (subkey[c]),
        .mesh_i      ('{r[(c+1)%Clusters][1], r[(c+2)%Clusters][2], r[(c+3)%Clusters][3]}),
        .r_o         (r[c]),
        .m_o         (m[c]),
        .busy_o      (busy[c]),
        .stores_o    (stores[c]),
        .address_o   (address[c]),
        .host_en_i   ((host_we_i || host_re_i) && host.region == RegionData && host.clusters[c]),
        .host_we_i,
        .host_addr_i (host.offset),
        .host_wdata_i,
        .host_rdata_o(host_rdata[c])
    );

    for (genvar p = 0; p < 2; p++) begin : gen_result
      assign stores_result[c][p] = stores[c][p] && results_q.clusters[c] && (cfg.port[p].command == PortHelper
          || (cfg.port[p].address >= results_q.first && cfg.port[p].address <= results_q.last));
    end
  end

  coarx_meter u_meter (
      .clk_i,
      .rst_ni,
      .start_i,
      .executing_i(executing),
      .ends_item_i(control.qualifier == QualLoopN),
      .busy_i     (busy)
  );

  logic [Clusters-1:0] read_clusters_q;
  always_ff @(posedge clk_i) begin
    if (host_re_i) read_clusters_q <= host.clusters;
    if (sets_setting && host.offset[1:0] == SettingResults) results_q <= host_wdata_i[$bits(window_t)-1:0];
    // A hash runs all but its last block before the host names any result.
    if (!rst_ni) results_q.clusters <= '0;
  end

  always_comb begin
    host_rdata_o = '0;
    for (int c = 0; c < Clusters; c++) if (read_clusters_q[c]) host_rdata_o |= host_rdata[c];
  end

  // When several results are stored at once, the strobe carries that of the lowest cluster and port.
  always_comb begin
    result_we_o = 1'b0;
    result_addr_o = '0;
    result_data_o = '0;
    for (int c = Clusters - 1; c >= 0; c--) begin
      for (int p = 1; p >= 0; p--) begin
        if (stores_result[c][p]) begin
          result_we_o = 1'b1;
          result_addr_o = {RegionData, 4'(1 << c), address[c][p]};
          result_data_o = m[c][p];
        end
      end
    end
  end

  assign in_ready_o = 1'b0;
  assign out_valid_o = 1'b0;
  assign out_data_o = '0;
  assign out_bytes_o = '0;
  assign fault_o = 1'b0;

  logic unused_inputs;
  assign unused_inputs = ^{in_valid_i, in_data_i, out_ready_i, fetch_addr};

`ifndef SYNTHESIS
  socket_checks #(.InBits($bits(in_data_i)), .OutBits($bits(out_data_o))) u_socket_checks (.*);

  // The array owns every RAM port while it runs, and the access would be lost.
  host_waits_for_the_array: assert property (@(posedge clk_i) disable iff (!rst_ni)
      host_we_i || host_re_i |-> !executing && !start_i);

  // The clusters' words are ORed together.
  host_reads_one_cluster: assert property (@(posedge clk_i) disable iff (!rst_ni)
      host_re_i |-> host.region == RegionData && $onehot(host.clusters));

  host_program_fits: assert property (@(posedge clk_i) disable iff (!rst_ni)
      host_we_i && host.region == RegionConfig |-> sets_config);

  // The memory's output is the pipeline register, so nothing else may read or write it in between.
  executing_word_is_that_of_the_pc: assert property (@(posedge clk_i) disable iff (!rst_ni)
      executing |-> control_bits[0] == u_control.mem_q[PcBits'(u_fetch.pc_q)]);

  logic results_named;
  always_ff @(posedge clk_i) begin
    results_named <= rst_ni && (results_named || (sets_setting && host.offset[1:0] == SettingResults));
  end

  no_results_until_the_host_names_them: assert property (@(posedge clk_i) disable iff (!rst_ni)
      !results_named |-> results_q.clusters == '0);
`endif
endmodule
