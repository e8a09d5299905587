#pragma once

#include <QStringList>

#include <random>
#include <vector>

namespace swordsim {

/// A design for the Basys 3 that is made of the kinds of logic that the schedule treats specially. It has nothing in
/// which a board and a simulator differ, so the plain Verilated model is its reference.
class RandomDesign {
public:
    explicit RandomDesign(std::uint32_t seed);

    QByteArray verilog() const;
    static QByteArray manifest();
    /// Registers, wires and elements of memories.
    std::vector<std::string> observed() const;
    bool isClock(const std::string& name) const;

    static constexpr int switches = 6;

private:
    struct Named {
        QString name;
        int width = 1;
    };
    using Pool = std::vector<Named>;

    int below(int end) { return static_cast<int>(random_() % end); }
    int between(int low, int high) { return low + below(high - low + 1); }
    bool oneIn(int chances) { return below(chances) == 0; }
    template <typename List>
    auto anyOf(const List& list) {
        return list[below(static_cast<int>(list.size()))];
    }

    Named declare(const QString& kind, int width, Pool* pool, int start = -1);
    Named addWire(int width, const QString& value, Pool* pool);
    QString number(int width);
    QString operand();
    QString expression(int depth);
    QString comparison(const Named& counter);
    QString circle(const Named& counter);
    QString condition(int depth);
    QString rareCondition();
    /// An always block on `edge`, perhaps with a reset that gives `reset` constants.
    void addClocked(const QString& edge, const Pool& reset, const QString& body);
    QString statements(const Pool& targets, const QString& sign, int depth);

    void addDivider();
    /// A divider that adds a fraction, and gives its carry as the tick.
    void addAccumulator();
    void addGatedClock();
    void addOscillator();
    void addBeam();
    void addFollower();
    void addTimer();
    void addGenerator();
    void addRom();
    /// A picture as tools write it: for each colour, a long list of the pixels that have it.
    void addWrittenPicture();
    /// The same with one `if` for each stretch of pixels. The stretches overlap, and the last one counts.
    void addPictureOfIfs();
    /// One long loop that both draws objects and tests them for a collision.
    void addObjectLoop();
    /// A few bits of a counter, with one `assign` each, which a register takes now and then.
    void addDie();
    /// A counter that goes round, and writes a screen from slow values.
    void addSweep();
    /// A short counter and gates behind it, as a netlist has them.
    void addGates();
    void addRam();
    void addTileWriter();
    void addTwoProcessTimer();
    void addLogic();
    void addRegisters();
    void addPins();

    std::mt19937 random_;
    QString text_;
    int names_ = 0;
    QStringList edges_{"posedge clk"};
    QStringList enables_;
    QStringList resets_{"sw[5]"};
    QStringList observed_;
    QString pixelEdge_;
    QString sync_ = "1'b0";
    Pool slow_{{"sw[3:0]", 4}, {"sw[0]", 1}, {"sw[4]", 1}};
    Pool beams_;
    Pool counters_;
    Pool quick_;
};

} // namespace swordsim
