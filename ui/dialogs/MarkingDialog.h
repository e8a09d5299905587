#pragma once

#include "core/teaching/Marking.h"
#include "ui/state/Project.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QProgressBar;

namespace swordsim {

class MarkList;

/// Marks a class, lists the results as they come, and opens a hand-in at the moment of a failed claim.
class MarkingDialog : public QDialog {
    Q_OBJECT

public:
    MarkingDialog(Workbench& workbench, Project& project, QWidget* parent);

    void setScript(const QString& path);

private:
    QWidget* makeForm();
    MarkingRequest requestOfForm() const;
    void start();
    void showMark(std::size_t index, const Mark& mark);
    void stop();
    void finish(const QString& failure);
    void setBusy(bool busy);
    void say(const QString& text, const QColor& colour);
    void openHandIn(std::size_t index, std::optional<SimTime> moment);
    void playScriptWhenBuilt();

    struct Visit {
        QString path;
        MarkingScript script;
        SimTime moment{};
    };

    Workbench& workbench_;
    Project& project_;
    QLineEdit* script_;
    QLineEdit* folder_;
    QLineEdit* report_;
    QComboBox* board_;
    QLineEdit* parameters_;
    QWidget* form_;
    MarkList* list_;
    QProgressBar* progress_;
    QLabel* status_;
    QPushButton* start_;
    QPushButton* stop_;
    QPushButton* openPage_;
    std::shared_ptr<const Marking> marking_;
    std::optional<Visit> visit_; ///< Set while the hand-in that the user asked for is being built.
    Background background_;
};

} // namespace swordsim
