#pragma once

#include "core/design/Design.h"

#include <QString>

#include <set>

namespace swordsim {

/// What a design does with each control and part of its board. The design must outlive it.
class BoardRoles {
public:
    explicit BoardRoles(const Design& design);

    /// The role that design.toml gives the control or part. One that is used but has no role gets the names of its
    /// ports.
    QString role(const std::string& name) const;
    /// The role, with "!" in front if the control switches a deliberate fault on.
    QString tag(const std::string& name) const;
    /// The role that design.toml gives. It is empty if there is none.
    QString writtenRole(const std::string& name) const;
    /// A control or part is used if a port is connected to it. If design.toml gives roles to some bits of a port, the
    /// port's other bits count as unused.
    bool uses(const std::string& name) const;
    std::vector<std::string> usedControls(const PartSpec& part) const;
    const Manifest::Fault* fault(const std::string& name) const;

private:
    const PartSpec* partOf(const std::string& name) const;
    QString portOfControl(const PartSpec& part, const std::string& name) const;

    const Manifest& manifest_;
    const BoardSpec& board_;
    std::set<std::string> describedPorts_;
};

} // namespace swordsim
