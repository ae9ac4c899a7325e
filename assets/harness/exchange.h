/* What exchange.c and the code that is written for a signature know of each other. It includes no
   header, as that could clash with one of the learner's names. */
#ifdef __cplusplus
extern "C" {
#endif
/* Takes the arguments of one call, makes it, and gives what came of it. */
void tempter_call(void);
/* Allocates each array that is an argument. */
void *tempter_allocate(unsigned long bytes);

long long tempter_take_whole(void);
double tempter_take_real(void);
/* The length of a list, which must fit in `room`. */
long tempter_take_length(long room);
/* An array of zeros, whose length is remembered until the call is over. */
void *tempter_new_array(long length, unsigned long bytes);
/* It is -1 for any pointer that `tempter_new_array` did not give. */
long tempter_length_of(const void *start);

/* Each writes a piece of JSON. A list goes between `open` and `close`. */
void tempter_give_open(void);
void tempter_give_close(void);
void tempter_give_null(void);
void tempter_give_truth(int truth);
void tempter_give_signed(long long number);
void tempter_give_unsigned(unsigned long long number);
void tempter_give_real(double number);
void tempter_give_char(char letter);
void tempter_give_bytes(const char *bytes, long length);
void tempter_give_string(const char *text);
/* A string that has no zero at its end if it fills its room. */
void tempter_give_row(const char *row, long room);
/* The type in a `__PRETTY_FUNCTION__` that ends with `T = type]`. */
void tempter_give_type(const char *function);
#ifdef __cplusplus
}
#endif
