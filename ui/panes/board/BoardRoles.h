#pragma once

#include "core/design/Design.h"

#include <QString>

#include <set>

namespace swordsim {

/// What a design does with each control and part of its board. The design must outlive it.
class BoardRoles {
public:
    explicit BoardRoles(const Design& design);

    /// The role that design.toml gives it. Without one, the names of the ports on it, if it is used.
    QString role(const std::string& name) const;
    /// The same, with a mark in front of a deliberate fault.
    QString tag(const std::string& name) const;
    /// Only what design.toml says.
    QString writtenRole(const std::string& name) const;
    /// Whatever has a port on it is used. But where design.toml gives roles to some bits of a port, only those are.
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
