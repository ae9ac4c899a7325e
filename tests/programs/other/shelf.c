void go(int *nums, int n, int start, int *path, int len, int **res, int *sizes, int *count) {
    res[*count] = malloc(len * sizeof(int));
    memcpy(res[*count], path, len * sizeof(int));
    sizes[(*count)++] = len;
    for (int i = start; i < n; i++) { path[len] = nums[i]; go(nums, n, i + 1, path, len + 1, res, sizes, count); }
}
int** subsets(int* nums, int numsSize, int* returnSize, int** returnColumnSizes) {
    int **res = malloc(sizeof(int *) << numsSize);
    *returnColumnSizes = malloc(sizeof(int) << numsSize);
    int *path = malloc(numsSize * sizeof(int));
    *returnSize = 0;
    go(nums, numsSize, 0, path, 0, res, *returnColumnSizes, returnSize);
    return res;
}
