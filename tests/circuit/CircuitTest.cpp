#include "core/files/Files.h"
#include "core/toolchain/Elaboration.h"
#include "tests/support/Rig.h"

#include <QTemporaryDir>
#include <QTest>

using namespace swordsim;
using namespace swordsim::circuit;

namespace {

const QByteArray design = R"(module counter #(parameter int Last = 3) (input clk, output logic [3:0] count);
  localparam int Half = Last / 2;
  always_ff @(negedge clk) count <= count == 4'(Last) ? 4'(Half) : count + 1;
endmodule
module pair(input clk, output [7:0] both);
  for (genvar i = 0; i < 2; i++) begin : g_lane
    counter #(.Last(8 + 2 * i)) u_count (clk, both[4 * i +: 4]);
  end
endmodule
)";

} // namespace

/// What the circuit keeps of a design's text. It is run under each Verilator that we know.
class CircuitTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        const QTemporaryDir work;
        writeFile(work.filePath("design.sv"), design);
        const Toolchain toolchain;
        Problems problems;
        circuit_ =
            Elaborator(toolchain, QDir(work.path()), problems)
                .circuit("module swordsim_harness(input clk, output [7:0] both); pair dut(clk, both); endmodule\n");
    }

    void keepsTheHierarchy() {
        const Instance& lane = instance("dut.g_lane[1].u_count");
        QCOMPARE(lane.module, "counter");
        QCOMPARE(lane.where.line, 7);
        QCOMPARE(circuit_.instances.at(lane.parent).module, "pair");
        QCOMPARE(lane.ports.at(1).direction, PortDirection::Output);
        QCOMPARE(circuit_.variables.at(lane.ports.at(1).variable).path, "dut.g_lane[1].u_count.count");
    }

    void keepsTheParametersOfEachInstance() {
        const auto listed = [&](const std::string& path) {
            std::string list;
            for (const Parameter& parameter : instance(path).parameters)
                list += parameter.name + "=" + std::to_string(parameter.value->value) + " ";
            return list;
        };
        QCOMPARE(listed("dut.g_lane[0].u_count"), "Last=8 Half=4 ");
        QCOMPARE(listed("dut.g_lane[1].u_count"), "Last=10 Half=5 ");
    }

    void keepsEachBlockWithItsEdgeAndItsLine() {
        std::vector<std::string> owners;
        for (const Block& block : circuit_.blocks)
            if (block.kind == Block::Kind::Clocked) {
                QCOMPARE(block.where.line, 3);
                QCOMPARE(block.triggers.at(0).edge, circuit::Trigger::Edge::Falling);
                owners.push_back(circuit_.instances.at(block.instance).path);
            }
        std::ranges::sort(owners);
        QVERIFY(owners == (std::vector<std::string>{"dut.g_lane[0].u_count", "dut.g_lane[1].u_count"}));
    }

    void refusesAnUnknownNodeWithItsLine() {
        const QTemporaryDir work;
        writeFile(work.filePath("design.sv"), "module dice(input clk, output logic [3:0] face);\n"
                                              "  always @(posedge clk) face <= $urandom_range(6, 1);\nendmodule\n");
        const Toolchain toolchain;
        Problems problems;
        const QString error = errorOf([&] {
            Elaborator(toolchain, QDir(work.path()), problems)
                .circuit("module swordsim_harness(input clk, output [3:0] face); dice dut(clk, face); endmodule\n");
        });
        QVERIFY2(error.contains("design.sv:2: "), qPrintable(error));
    }

private:
    const Instance& instance(const std::string& path) const {
        return circuit_.instances.at(std::ranges::find(circuit_.instances, path, &Instance::path) -
                                     circuit_.instances.begin());
    }

    Circuit circuit_;
};

QTEST_GUILESS_MAIN(CircuitTest)
#include "CircuitTest.moc"
