#pragma once

#include <QDialog>

#include <functional>

namespace swordsim {

/// Asks for the text of a new step, and for the lesson that it goes into. It deletes itself.
class StepDialog : public QDialog {
    Q_OBJECT

public:
    /// If it throws Error, the dialog shows the reason and stays open.
    using Writer = std::function<void(const QString& path, const QString& text)>;

    StepDialog(const QString& path, const Writer& write, QWidget* parent);
};

} // namespace swordsim
