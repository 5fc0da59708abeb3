# Every input here was written for its test.
schema: 1

tests:
  - name: a metadata timeout at the end of the chain decides nothing
    input: |
      failed to refresh cached credentials, no EC2 IMDS role found, operation error ec2imds: GetMetadata, request canceled, context deadline exceeded
    first: aws.auth.no-credentials
    verdict: possible
    also: [aws.auth.imds-unreachable]

  - name: the same timeout in auto-join, which runs on EC2
    input: |
      2026-01-05T08:30:07.000Z [ERROR] agent: Cannot discover address: error="discover-aws: DescribeInstancesInput failed: failed to refresh cached credentials, no EC2 IMDS role found, operation error ec2imds: GetMetadata, request canceled, context deadline exceeded"
    first: aws.auth.imds-unreachable
    verdict: likely

  - name: metadata answers that there is no role
    input: |
      no EC2 IMDS role found, operation error ec2imds: GetMetadata, http response error StatusCode: 404, request to EC2 IMDS failed
    first: aws.auth.no-credentials
    verdict: confirmed
    not: [aws.auth.imds-unreachable]

  - name: a metadata failure with a fallback that works
    input: |
      E0105 08:30:07.000001       1 metadata.go:51] "Retrieving IMDS metadata failed" err="operation error ec2imds: GetInstanceIdentityDocument, context deadline exceeded"
      I0105 08:30:07.100001       1 metadata.go:55] "Retrieved metadata from Kubernetes"
    first: none

  - name: a real endpoint times out
    input: |
      RequestError: send request failed caused by: Post "https://sts.eu-west-1.amazonaws.com/": dial tcp 192.0.2.7:443: i/o timeout
    first: aws.endpoint.unreachable
    verdict: likely
    not: [aws.region.invalid]

  - name: a real endpoint does not resolve
    input: |
      RequestError: send request failed caused by: Post "https://sts.eu-west-1.amazonaws.com/": dial tcp: lookup sts.eu-west-1.amazonaws.com: no such host
    first: aws.endpoint.unreachable
    verdict: likely
    not: [aws.region.invalid]

  - name: a masked region that resolved is no typo
    input: |
      RequestError: send request failed caused by: Post "https://sts.xxxx.amazonaws.com/": dial tcp 192.0.2.7:443: i/o timeout
    first: aws.endpoint.unreachable
    not: [aws.region.invalid]

  - name: a mistyped region
    input: |
      RequestError: send request failed caused by: Post "https://sts.eu-wset-1.amazonaws.com/": dial tcp: lookup sts.eu-wset-1.amazonaws.com: no such host
    first: aws.region.invalid
    verdict: likely

  - name: a zone for a region
    input: |
      RequestError: send request failed caused by: Post "https://ec2.eu-west-1a.amazonaws.com/": dial tcp: lookup ec2.eu-west-1a.amazonaws.com on 192.0.2.2:53: no such host
    first: aws.region.invalid
    verdict: likely

  - name: AWS names the policy that is lacking
    input: |
      AccessDenied: User: arn:aws:iam::111122223333:user/vault is not authorized to perform: kms:Decrypt on resource: arn:aws:kms:eu-west-1:111122223333:key/1 because no identity-based policy allows the kms:Decrypt action
    first: aws.iam.permission-denied
    verdict: confirmed
    not: [aws.auth.wrong-partition]

  - name: the instance's role may not be the one that was meant
    input: |
      AccessDenied: User: arn:aws:sts::111122223333:assumed-role/node/i-0a1b2c3d is not authorized to perform: kms:Decrypt on resource: arn:aws:kms:eu-west-1:111122223333:key/1 because no identity-based policy allows the kms:Decrypt action
    first: aws.iam.permission-denied
    verdict: likely

  - name: an action on an ARN of another partition
    input: |
      AccessDenied: User: arn:aws-cn:iam::111122223333:user/vault is not authorized to perform: kms:Decrypt on resource: arn:aws:kms:eu-west-1:111122223333:key/1 because no identity-based policy allows the kms:Decrypt action
    first: aws.auth.wrong-partition
    verdict: confirmed
    not: [aws.iam.permission-denied]

  - name: a role in another partition
    input: |
      AccessDenied: User: arn:aws-us-gov:iam::111122223333:user/ci is not authorized to perform: sts:AssumeRole on resource: arn:aws:iam::111122223333:role/deploy
    first: aws.auth.wrong-partition
    verdict: confirmed
    not: [aws.iam.permission-denied, aws.iam.trust-policy-mismatch]

  - name: either side's policy can refuse a role
    input: |
      AccessDenied: User: arn:aws:iam::111122223333:user/ci is not authorized to perform: sts:AssumeRole on resource: arn:aws:iam::444455556666:role/deploy
    first: aws.iam.trust-policy-mismatch
    verdict: possible
    also: [aws.iam.permission-denied]
    not: [aws.auth.wrong-partition]

  - name: Terraform's empty chain after a role was refused
    input: |
      Error: IAM Role (arn:aws:iam::111122223333:role/deploy) cannot be assumed.

      Error: NoCredentialProviders: no valid providers in chain. Deprecated.
    first: aws.iam.trust-policy-mismatch
    verdict: possible
