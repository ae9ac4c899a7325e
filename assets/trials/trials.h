/* Goes before a learner's C or C++ that has switches and steps in it. */
#ifdef __cplusplus
extern "C" {
#endif
extern char tempter_on[];
extern long *tempter_steps_left;
void tempter_stop(void);
#ifdef __cplusplus
}
#endif
