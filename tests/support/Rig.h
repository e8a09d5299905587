#pragma once

#include "core/engine/Simulation.h"
#include "core/project/Builder.h"

namespace swordsim {

using namespace std::chrono_literals;

/// A design on its board, for tests that work its inputs and read its registers and pins.
class Rig {
public:
    /// A built-in design. With parameters for its top, a variant is built, which takes some seconds the first time.
    explicit Rig(const QString& design, const Parameters& parameters = {});
    explicit Rig(const DesignPtr& design);

    /// Does a script's action, such as "set SW1 1", now.
    void act(const std::string& action);
    void act(const QString& action) { act(action.toStdString()); }
    void act(const char* action) { act(std::string(action)); }
    void write(const std::string& target, std::int64_t value);

    SimTime now() const { return simulation_.now(); }
    void run(SimTime duration);
    /// Runs up to the clock cycle that changes the expression. Gives false if it stays the same for `limit`.
    bool runUntilChange(const std::string& expression, SimTime limit);
    /// Runs to the end of the next whole picture, which stays valid until the rig runs again. Throws Error if none
    /// comes.
    const Frame& runFrame();

    std::int64_t read(const std::string& expression);
    /// Reads an expression as text, so an enum gives its name.
    std::string text(const std::string& expression);
    std::string digits(const std::string& display) const;
    std::string leds(const std::string& row) const;
    /// The times of all edges of the buzzer's pin.
    std::vector<SimTime> buzzer() const;
    MonitorStatus monitor() const { return simulation_.monitor().status(now()); }
    Simulation& simulation() { return simulation_; }

private:
    const Expression& parsed(const std::string& expression);

    Simulation simulation_;
    std::map<std::string, Expression> expressions_;
};

/// Builds a folder of the source tree, such as "rtl/games/dino", under the build tree. `variant` names the result.
DesignPtr buildForTest(const QString& folder, const QString& variant, BuildOptions options = {});
QString folderOfTestBuild(const QString& variant);

/// Has openDesign() keep its builds under the build tree, and share compiled models with the other tests.
void useScratchCache();

/// What another program prints, or why it failed.
QString outputOf(const QString& program, const QStringList& arguments);

template <typename Work>
QString errorOf(const Work& work) {
    try {
        work();
    } catch (const std::exception& error) {
        return error.what();
    }
    return "no error";
}

} // namespace swordsim
