#pragma once

#include <QObject>

#include <optional>

namespace swordsim {

/// The object that the user points at, on the monitor or in the inspectors. Both show it.
class Spotlight : public QObject {
    Q_OBJECT

public:
    struct Target {
        static constexpr int values = -1;

        int table = values; ///< Among the manifest's tables.
        int row = 0;

        bool operator==(const Target&) const = default;
    };

    using QObject::QObject;

    const std::optional<Target>& target() const { return target_; }
    void aim(std::optional<Target> target) {
        if (std::exchange(target_, target) != target)
            emit moved();
    }

signals:
    void moved();

private:
    std::optional<Target> target_;
};

} // namespace swordsim
