package linemode

import (
	"iter"
	"runtime"
)

// OnEveryCore starts work on each task, on one at a time for each core. It yields the tasks in their
// order, done or not, and takes at most so many ahead of that. If the caller stops early, it does
// not wait for the work, nor for a task that is still being taken.
func OnEveryCore[Task any](tasks iter.Seq[Task], ahead int, work func(Task)) iter.Seq[Task] {
	return func(yield func(Task) bool) {
		toWork, toYield, stopped := make(chan Task, ahead), make(chan Task, ahead), make(chan struct{})
		defer close(stopped)
		for range runtime.GOMAXPROCS(0) {
			go func() {
				for task := range toWork {
					work(task)
				}
			}()
		}
		go func() {
			defer close(toYield)
			defer close(toWork)
			for task := range tasks {
				select {
				case toYield <- task:
					toWork <- task
				case <-stopped:
					return
				}
			}
		}()
		for task := range toYield {
			if !yield(task) {
				return
			}
		}
	}
}
